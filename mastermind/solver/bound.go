package solver

// cost is a number of guesses, summed over some candidates.
type cost int64

// impossible is the cost of candidates that cannot all be found in time. It is
// above any real cost, and far from overflow.
const impossible cost = 1 << 32

// floors returns, in buffer, a lower bound on the cost of each number of
// candidates up to n, if no guess leaves more than branching parts.
//
// A tree finds at most one secret at each node, and has at most branching^k
// nodes after k guesses. At best the secrets fill those levels from the top.
// Each step of the bound is at least the last, so the bound is convex.
func floors(buffer []cost, n, branching, left int) []cost {
	floor := sized(buffer, n+2)
	floor[0] = 0
	guesses, nodes, free := 1, 1, 1
	for size := 1; size < len(floor); size++ {
		if free == 0 {
			nodes = int(min(int64(nodes)*int64(branching), int64(n)+1))
			guesses, free = guesses+1, nodes
		}
		free--
		if floor[size] = floor[size-1] + cost(guesses); guesses > left {
			floor[size] += impossible
		}
	}
	return floor
}

// The merit of a guess is the parts that it leaves, plus 2 if it can win. A part
// of m candidates costs at least 2m-1, as only one can be found with its first
// guess. So with n candidates, a guess costs at least 3n less its merit.

// usefulMerit is the least merit of a guess that does not leave the candidates as
// they were. One that does is wasted, and in hard mode can only forbid later ones.
const usefulMerit = 2

// leastMerit is the merit that a guess needs to cost less than the limit.
func leastMerit(n int, limit cost) int {
	return int(max(3*cost(n)-limit+1, usefulMerit))
}

// meritFloor bounds the cost of any guess with at most the merit. The floors are
// convex, so no split of the candidates beats the even one.
func meritFloor(floors []cost, n, merit int) cost {
	even := func(n, parts int) cost {
		if parts < 1 {
			return impossible
		}
		return cost(n%parts)*floors[n/parts+1] + cost(parts-n%parts)*floors[n/parts]
	}
	return cost(n) + min(even(n, merit), even(n-1, merit-2))
}
