package flashcardcmd

import (
	"cmp"
	"flag"
	"strconv"
	"strings"
	"time"

	"guessgames.example/guessgames/cmd/guessgames/internal/console"
	"guessgames.example/guessgames/flashcard/review"
)

// needsProgress starts the help of each flag that is only for study.
const needsProgress = "with -progress, "

// studyFlags adds the flags that set a schedule's config.
func studyFlags(flags console.Flags) *review.Config {
	plan := &review.Config{NewPerDay: 20}
	flags.LimitVar(&plan.NewPerDay, "new", needsProgress+"meet `N` new cards a day, or unlimited (default 20)")
	flags.LimitVar(&plan.ReviewsPerDay, "reviews", needsProgress+"review at most `N` learned cards a day, or unlimited, with the new ones mixed in")
	flags.BoolVar(&plan.ShuffleNew, "shuffle", false, needsProgress+"meet new cards in random order")
	flags.BoolVar(&plan.BothWays, "both", false, needsProgress+"study each card in both directions")
	flags.BoolVar(&plan.NoFuzz, "no-fuzz", false, needsProgress+"give exact intervals instead of spreading cards over nearby days")
	flags.Float64Var(&plan.Retention, "retention", 0.9, needsProgress+"bring a card back when the `chance` of recalling it falls to this")
	flags.Func("steps", needsProgress+"the `waits` of a new card (default 1m,10m)", listOf(&plan.LearningSteps, time.ParseDuration))
	flags.Func("relearning-steps", needsProgress+"the `waits` of a forgotten card (default 10m)", listOf(&plan.RelearningSteps, time.ParseDuration))
	flags.Func("weights", needsProgress+"the FSRS `parameters` that Anki has fitted to you",
		listOf(&plan.Weights, func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }))
	return plan
}

// listOf returns a parser for a flag whose values have commas or spaces between.
func listOf[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*list = []T{}
		for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			value, bad := parse(field)
			*list, err = append(*list, value), cmp.Or(err, bad)
		}
		return err
	}
}

// finishPlan checks the flags for study once they are parsed, and completes the config.
func finishPlan(flags console.Flags, plan *review.Config) (err error) {
	flags.Visit(func(f *flag.Flag) {
		if strings.HasPrefix(f.Usage, needsProgress) && flags.Lookup("progress").Value.String() == "" {
			err = console.Usagef("-%s needs -progress", f.Name)
		}
	})
	if plan.Retention == 0 { // The schedule would take it for the default.
		return console.Usagef("-retention must be from 0.7 to 0.99")
	}
	plan.NewPerDay, plan.MixNew = cmp.Or(plan.NewPerDay, review.NoNewCards), flags.Given("reviews")
	return cmp.Or(err, flags.RefuseZero("reviews", plan.ReviewsPerDay))
}
