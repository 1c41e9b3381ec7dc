package site

import (
	"html/template"
	"net/url"
	"strconv"
)

// fields are the values of a form, by name. A box that is not ticked has "".
type fields map[string]string

// with returns a copy of f that has the form's value wherever the form has one.
// Names that f lacks are left out.
func (f fields) with(form url.Values) fields {
	merged := fields{}
	for name, value := range f {
		if form.Has(name) {
			value = form.Get(name)
		}
		merged[name] = value
	}
	return merged
}

// query returns the fields as the query of an address.
func (f fields) query() string {
	query := url.Values{}
	for name, value := range f {
		query.Set(name, value)
	}
	return query.Encode()
}

func (f fields) ticked(name string) bool { return f[name] != "" }

// number returns a field that has passed [fields.checkNumbers], or 0 if it is empty.
func (f fields) number(name string) int {
	n, _ := strconv.Atoi(f[name])
	return n
}

// numberFields are the options of all games that are numbers, with their labels on the page.
var numberFields = []struct {
	name, label string
	low, high   int
}{
	{"misses", "Misses", 1, 26},
	{"seconds", "Time for each move", 0, 3600},
	{"length", "Letters in a word", minLetters, maxLetters},
	{"min", "From", -1e9, 1e9},
	{"max", "To", -1e9, 1e9},
	{"guesses", "Guesses", 1, 100},
	{"count", "Questions", 1, 200},
}

// checkNumbers refuses a number that is given, and is not a whole one within its bounds.
func (f fields) checkNumbers() error {
	for _, field := range numberFields {
		if n, err := strconv.Atoi(f[field.name]); f[field.name] != "" && (err != nil || n < field.low || n > field.high) {
			return refusal("“%s” must be a whole number from %d to %d.", field.label, field.low, field.high)
		}
	}
	return nil
}

// Option returns the attributes of an <option> of a field.
func (f fields) Option(name, value string) template.HTMLAttr {
	return `value="` + template.HTMLAttr(template.HTMLEscapeString(value)) + `"` + attributeIf(f[name] == value, " selected")
}

// Checkbox returns the attributes of the <input> that ticks a field.
func (f fields) Checkbox(name string) template.HTMLAttr {
	return `type="checkbox" name="` + template.HTMLAttr(name) + `"` + attributeIf(f.ticked(name), " checked")
}

func attributeIf(condition bool, attribute template.HTMLAttr) template.HTMLAttr {
	if condition {
		return attribute
	}
	return ""
}
