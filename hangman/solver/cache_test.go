package solver

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
)

func TestCacheStaysBounded(t *testing.T) {
	c := cache[int, int]{limit: 10_000}
	for key := range 1000 {
		got, err := c.get(t.Context(), key, func() (int, error) { c.charge(1000); return -key, nil })
		if got != -key || err != nil || len(c.entries) > 10 {
			t.Fatalf("key %d: got %d, %v, with %d entries", key, got, err, len(c.entries))
		}
	}
}

func TestCacheWaiterLeavesOrTakesOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cache[int, string]{limit: 10_000}
		fail, takenOver := make(chan error), make(chan string)
		go c.get(t.Context(), 1, func() (string, error) { return "first", <-fail }) //nolint:errcheck // it is made to fail
		synctest.Wait()
		go func() {
			value, _ := c.get(t.Context(), 1, func() (string, error) { return "second", nil })
			takenOver <- value
		}()
		impatient, cancel := context.WithTimeout(t.Context(), 1)
		defer cancel()
		if _, err := c.get(impatient, 1, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a waiter whose context ends got %v", err)
		}
		fail <- context.Canceled
		if got := <-takenOver; got != "second" {
			t.Errorf("the next waiter got %q", got)
		}
	})
}
