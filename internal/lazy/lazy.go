// Package lazy puts off work until it is needed, so that importing a package costs
// a program nothing at start-up.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles expr on its first call.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
