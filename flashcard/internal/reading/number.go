package reading

import "strings"

// numerals has the value of each English word for a number.
var numerals = func() map[string]int {
	values := map[string]int{"hundred": 100, "thousand": 1000}
	for i, w := range strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`) {
		values[w] = i
	}
	for i, w := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		values[w] = 20 + 10*i
	}
	return values
}()

// readNumber returns the number below a million that the tokens start to spell
// out in English, such as "two hundred and forty-one", and how many tokens it
// takes, which is 0 if there is none.
func readNumber(tokens []token) (value, size int) {
	thousands, rest, previous := 0, 0, 0
	for i, t := range tokens {
		afterScale := previous >= 100
		n, isNumeral := numerals[t.text]
		switch {
		case t.text == "and" && i == size && afterScale:
			continue
		case !isNumeral, i > 0 && t.gap != " " && t.gap != "-":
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
