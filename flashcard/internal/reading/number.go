package reading

import "slices"

// numerals has the English word for each number up to 100 that has one, at its index.
var numerals = []string{
	"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	20: "twenty", 30: "thirty", 40: "forty", 50: "fifty", 60: "sixty", 70: "seventy", 80: "eighty", 90: "ninety", 100: "hundred",
}

// readNumber returns the number below a million that the tokens start to spell
// out in English, such as "two hundred and forty-one", and how many tokens it
// takes, which is 0 if there is none.
func readNumber(tokens []token) (value, size int) {
	thousands, rest, previous := 0, 0, 0
	for i, t := range tokens {
		afterScale := previous >= 100
		n := slices.Index(numerals, t.text)
		if t.text == "thousand" {
			n = 1000
		}
		switch {
		case t.text == "and" && i == size && afterScale:
			continue
		case n < 0, i > 0 && t.gap != " " && t.gap != "-":
			return thousands + rest, size
		case n == 1000 && thousands == 0:
			thousands, rest = max(rest, 1)*1000, 0
		case n == 100 && rest < 20:
			rest = max(rest, 1) * 100
		case size == 0, 0 < n && n < 100 && afterScale, 0 < n && n < 10 && previous >= 20:
			rest += n
		default: // Another number starts, as in "one two" and "nineteen eighty".
			return thousands + rest, size
		}
		previous, size = n, i+1
	}
	return thousands + rest, size
}

// isThousands reports whether two numbers are groups of one, as in 10,000.
func isThousands(high, low token) bool {
	return (low.gap == "," || low.gap == " ") && len(high.text) <= 3 && high.text != "0" && len(low.text) == 3
}
