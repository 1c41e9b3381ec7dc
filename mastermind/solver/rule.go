package solver

import "math/bits"

// rule scores a guess by the sizes of its parts, for a one-step strategy.
// Lower is better. Scores are whole numbers, so ties are the same everywhere.
type rule struct {
	strategy Strategy
	worst    bool    // the score is the highest cost of a part, and not their sum
	cost     []int64 // of a part, by its size; convex, and 0 up to size 1
}

// newRule returns the rule for up to n candidates. Optimal has that of Entropy,
// for its hunches about which guesses to try first.
func newRule(strategy Strategy, n int) rule {
	cost := make([]int64, n+2)
	if strategy == Entropy || strategy == Optimal {
		fillLogs(cost)
	}
	for size := 2; size < len(cost); size++ {
		switch k := int64(size); strategy {
		case Entropy, Optimal:
			cost[size] *= k
		case Expected:
			cost[size] = k * (k - 1)
		default:
			cost[size] = k - 1
		}
	}
	return rule{strategy, strategy == Minimax, cost}
}

// join returns the score of two disjoint sets of parts together.
func (r *rule) join(a, b int64) int64 {
	if r.worst {
		return max(a, b)
	}
	return a + b
}

// floor returns the best score of n candidates in so many parts. The cost is
// convex, so no split beats the even one.
func (r *rule) floor(n, parts int) int64 {
	size, larger := n/parts, n%parts
	if r.worst {
		return r.cost[size+min(larger, 1)]
	}
	return int64(larger)*r.cost[size+1] + int64(parts-larger)*r.cost[size]
}

// measure turns the score of a guess at n candidates into a [Rating]'s.
func (r *rule) measure(score int64, n int) float64 {
	switch r.strategy {
	case Minimax:
		return float64(score + 1)
	case Parts:
		return float64(int64(n) - score)
	case Optimal:
		return float64(score)
	case Expected:
		return float64(score+int64(n)) / float64(n)
	}
	return float64(r.cost[n]-score) / float64(int64(n)<<logPoint)
}

// logPoint is the bits after the point in a logarithm.
const logPoint = 32

// fillLogs sets each zero logs[k] to log₂ k. It adds up the logarithms of the
// prime factors, so that splits of equal entropy tie exactly.
func fillLogs(logs []int64) {
	for p := int64(2); p < int64(len(logs)); p++ {
		if logs[p] != 0 {
			continue
		}
		log := log2(uint64(p))
		for power := p; power < int64(len(logs)); power *= p {
			for k := power; k < int64(len(logs)); k += power {
				logs[k] += log
			}
		}
	}
}

// log2 finds a bit of the logarithm with each squaring.
func log2(x uint64) int64 {
	log := int64(bits.Len64(x) - 1)
	x <<= bits.LeadingZeros64(x)
	for range logPoint {
		x, _ = bits.Mul64(x, x)
		carry := x >> 63
		log, x = log<<1|int64(carry), x<<(1-carry)
	}
	return log
}
