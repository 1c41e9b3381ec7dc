// Package lazy puts off work until it is needed, so that importing a package costs
// a program nothing at start-up.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern is a regular expression that is compiled on first use. A variable of this
// type is plain data, so a program that never uses one does not link package regexp.
type Pattern struct {
	Expr     string
	once     sync.Once
	compiled *regexp.Regexp
}

// Regexp returns the compiled expression.
func (p *Pattern) Regexp() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.Expr) })
	return p.compiled
}

// Matches reports whether the expression matches any part of text.
func (p *Pattern) Matches(text string) bool { return p.Regexp().MatchString(text) }
