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

// number returns a field as a browser reads it, which allows 5.0 and 1e3. For
// anything else it returns 0. The forms and the engines check the range.
func (f fields) number(name string) int {
	n, _ := strconv.ParseFloat(f[name], 64)
	return int(n)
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
