// Package solver breaks the codes of package mastermind: pegs and words in any
// alphabet, with replies in counts or in marks, in hard mode too.
//
//	s, err := solver.New(nil, mastermind.Pegs())
//	guess, err := s.Next(ctx, game.View(), solver.Minimax)
//
// A [Solver] sees only a [mastermind.View], so it cannot cheat. To break a code
// that a person has in mind, fill in just the Turns of a View: each guess with
// its Feedback, or with its Marks in a game of marks. If the person slips, a
// [ContradictionError] says which replies cannot all be true.
//
//   - [Solver.Candidates] lists the secrets that are still possible.
//   - [Solver.Next] chooses a guess, and [Solver.Rank] rates the best few.
//   - [Solver.Tree] plays against every secret, and sums up the guesses.
//
// # Strategies
//
// [Minimax], [Parts], [Expected] and [Entropy] look one step ahead, and choose a
// guess in any preset within milliseconds. [Optimal] searches for the fewest
// guesses in all. That takes moments for the board game, and far too long for
// much larger ones, so give it a deadline: it then returns the best that it has.
//
// # Sharing
//
// A Solver never changes, and one serves all the games that differ only in Hard
// and MaxGuesses, which it takes from the View's Config if that is set. Each
// call uses all the cores and stops soon after its context ends. A call that
// finishes has the same result on any machine, with any number of cores.
package solver
