package engine

import (
	"math/rand/v2"
	"reflect"
)

// Seed returns a generator seeded by two draws from src. Engines draw only
// from such a generator, so they never keep src, and a poor src, such as a
// constant one, cannot stall a rejection loop.
func Seed(src rand.Source) (*rand.PCG, error) {
	if v := reflect.ValueOf(src); src == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil, BadValue("the source is nil")
	}
	return rand.NewPCG(src.Uint64(), src.Uint64()), nil
}
