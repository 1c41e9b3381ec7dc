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
}

// NewFlags returns an empty flag set. about heads its help.
func NewFlags(about string) Flags {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return Flags{set, about}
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
	return nil
}

// Seed adds -seed. Once the flags are parsed, the source follows that seed, or
// a random one.
func (f Flags) Seed() rand.Source {
	src := rand.NewPCG(rand.Uint64(), rand.Uint64())
	f.Func("seed", "make the run repeatable with seed `N`", func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("want a whole number")
		}
		src.Seed(uint64(seed), 0)
		return nil
	})
	return src
}

// LimitVar adds a flag for a limit: a count, or "unlimited".
func (f Flags) LimitVar(limit *int, name, usage string) {
	f.Func(name, usage, func(text string) (err error) {
		if strings.EqualFold(text, "unlimited") {
			*limit = guessgames.Unlimited
		} else if *limit, err = strconv.Atoi(text); err != nil || *limit < guessgames.Unlimited {
			return errors.New(`want a count or "unlimited"`)
		}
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
