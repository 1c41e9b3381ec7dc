// Package preempt lets a long computation notice that its context has ended, on
// every platform.
package preempt

import (
	"context"
	"runtime"
)

// Err returns ctx.Err(). A loop that never blocks must call this instead.
//
// WebAssembly has one thread and never interrupts a goroutine, so the timer of a
// deadline, or a goroutine that would cancel, runs only if the loop yields. On
// other platforms the compiler leaves the yield out.
func Err(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return ctx.Err()
}
