package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
)

// Flags is a flag set that reports a bad flag as an error, and prints nothing
// but the help.
type Flags struct {
	*flag.FlagSet
	about string
	seed  *uint64 // that of -seed, or else 0
}

// NewFlags returns an empty flag set. about heads its help.
func NewFlags(about string) Flags {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return Flags{set, about, new(uint64)}
}

// Parse reads args, which must all be flags. For -h it prints the help to out,
// and returns an error that exits with 0.
func (f Flags) Parse(args []string, out io.Writer) error {
	switch err := f.FlagSet.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(out, "%s\n\n", f.about)
		f.SetOutput(out)
		f.PrintDefaults()
		return err
	case err != nil:
		return Usagef("%v (-h lists the flags)", err)
	case f.NArg() > 0:
		return Usagef("unexpected argument %q (-h lists the flags)", f.Arg(0))
	}
	if name := f.repeated(args); name != "" {
		return Usagef("-%s is given twice", name)
	}
	return nil
}

// repeated returns the name of a flag that args set more than once, or "".
// Package flag would let the last value win in silence.
func (f Flags) repeated(args []string) (name string) {
	seen := map[string]bool{}
	counter := flag.NewFlagSet("", flag.ContinueOnError)
	f.VisitAll(func(defined *flag.Flag) {
		count := func(string) error {
			if _, repeatable := defined.Value.(*listFlag); seen[defined.Name] && !repeatable {
				name = defined.Name
			}
			seen[defined.Name] = true
			return nil
		}
		if value, ok := defined.Value.(interface{ IsBoolFlag() bool }); ok && value.IsBoolFlag() {
			counter.BoolFunc(defined.Name, "", count)
		} else {
			counter.Func(defined.Name, "", count)
		}
	})
	_ = counter.Parse(args) // f has parsed them without an error
	return name
}

// List adds a flag that may be given more than once, and collects its values.
func (f Flags) List(name, usage string) *[]string {
	values := new([]string)
	f.Var((*listFlag)(values), name, usage)
	return values
}

type listFlag []string

func (l *listFlag) String() string { return strings.Join(*l, " ") }

func (l *listFlag) Set(value string) error {
	*l = append(*l, value)
	return nil
}

// AsksForHelp reports whether an argument in the place of a command asks for the
// list of commands.
func AsksForHelp(arg string) bool { return Is(arg, "help", "-h", "-help", "--help") }

// Seed adds -seed. Once the flags are parsed, the source follows that seed, or
// a random one.
func (f Flags) Seed() rand.Source {
	src := rand.NewPCG(rand.Uint64(), rand.Uint64())
	f.Func("seed", "make the run repeatable with seed `N`", func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("want a whole number")
		}
		*f.seed = uint64(seed)
		src.Seed(*f.seed, 0)
		return nil
	})
	return src
}

// LimitVar adds a flag for a limit: a count, or "unlimited".
func (f Flags) LimitVar(limit *int, name, usage string) {
	f.Func(name, usage, func(text string) error {
		if Is(text, "unlimited") {
			*limit = guessgames.Unlimited
			return nil
		}
		n, err := strconv.Atoi(text)
		if err != nil || n < guessgames.Unlimited {
			return errors.New(`want a count or "unlimited"`)
		}
		*limit = n
		return nil
	})
}

// Given reports whether the command line set the flag.
func (f Flags) Given(name string) (given bool) {
	f.Visit(func(set *flag.Flag) { given = given || set.Name == name })
	return given
}

// Exclude refuses the flag name beside any of the others.
func (f Flags) Exclude(name string, others ...string) error {
	for _, other := range others {
		if f.Given(name) && f.Given(other) {
			return Usagef("-%s cannot be used with -%s", name, other)
		}
	}
	return nil
}
