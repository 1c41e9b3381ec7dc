// Package deadline checks that a long call returns soon after its deadline.
package deadline

import (
	"context"
	"testing"
	"time"
)

// Check fails the test unless a call, which must need far longer than the
// timeout, returns within 1.2 times that. A busy machine can hold up any one
// call, so it has several tries.
func Check(t *testing.T, timeout time.Duration, call func(context.Context)) {
	t.Helper()
	var took []time.Duration
	for try := range 8 {
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		call(ctx)
		cancel()
		took = append(took, time.Since(start))
		if timeout <= took[try] && took[try] <= timeout*12/10 {
			return
		}
	}
	t.Errorf("with a timeout of %v, the call took %v", timeout, took)
}
