package guessgames

// Unlimited lifts any limit in a Config, where 0 means the game's default.
// A View reports it for what is left of such a limit.
const Unlimited = -1

// Status says whether a game is still on, and who won if not.
type Status string

// The statuses of a game.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// Ending says why a game is over. It is empty while the game is on.
type Ending string

// The ways in which a game can end.
const (
	Solved     Ending = "solved"       // the player found the secret, or finished the quiz
	OutOfTries Ending = "out-of-tries" // the guesses or misses ran out
	GaveUp     Ending = "gave-up"
	TimedOut   Ending = "timed-out"
)

// Status returns the status of a game with this ending.
func (e Ending) Status() Status {
	switch e {
	case "":
		return Playing
	case Solved:
		return Won
	default:
		return Lost
	}
}
