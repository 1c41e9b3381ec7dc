// Package solver breaks the codes of package mastermind, advises a player, and
// judges a game that was played. It handles pegs and words in any alphabet, with
// replies in counts or in marks, in hard mode too.
//
//	s, err := solver.New(nil, mastermind.Pegs())
//	advice, err := s.Advise(ctx, game.View())
//	analysis, err := s.Analyze(ctx, game.View())
//
// A [Solver] reads only the turns and hints of a [mastermind.View], so it cannot
// cheat. To break a code that a person has in mind, fill in just the Turns: each
// guess with its Feedback, or with its Marks in a game of marks. If the person
// slips, a [ContradictionError] says which replies cannot all be true.
//
// Most hosts need only these calls:
//
//   - [Solver.Candidates] lists the secrets that are still possible.
//   - [Solver.Advise] suggests a guess that keeps to the guess limit.
//   - [Solver.Analyze] says what each guess lost, and how lucky each reply was.
//
// In a Consistent game the solver guesses only candidates. It treats an Evil game
// as an honest one with the same replies: safe advice still wins, since it does
// against every secret, and the analysis shows the dodging as bad luck.
//
// # Strategies
//
// The other calls take a [Strategy]. [Solver.Next] chooses its guess,
// [Solver.Rate] and [Solver.Rank] score guesses by it, and [Solver.Tree] plays it
// against every secret.
//
// [Minimax], [Parts], [Expected] and [Entropy] look one step ahead, and choose a
// guess in any preset within milliseconds. [Optimal] searches for the fewest
// guesses in all. That takes moments for the board game, and far too long for
// much larger ones, so give it a deadline: it then returns the best that it has.
//
// # Sharing
//
// One Solver serves any number of goroutines, and all the games that differ only
// in Hard, Consistent, Evil, MaxGuesses, FreeRepeats and MaxHints. It takes those
// from the View's Config, if that is set. Each call stops soon after its context
// ends, in WebAssembly too.
//
// A call that finishes has the same result on any machine, with any number of
// cores. Advise and Analyze also draw on what earlier calls found out about the
// first guess, so a solver that has been used may give better results than a new
// one. That is all that a Solver remembers.
package solver
