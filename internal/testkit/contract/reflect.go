package contract

import (
	"fmt"
	"log/slog"
	"math"
	"reflect"
	"regexp"
	"strings"

	"pgregory.net/rapid"
)

var address = regexp.MustCompile(`[0-9a-fA-F]{6,}`)

// printed returns all that fmt and slog make of a game, held by pointer, by
// value and in unexported fields, with addresses masked.
func printed[G any](g G) string {
	value := reflect.ValueOf(g).Elem().Interface()
	holder := struct {
		pointer G
		value   any
	}{g, value}
	var out strings.Builder
	timeless := &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}
	for _, held := range []any{g, value, holder, &holder} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d", "%x", "%c", "%t", "%f"} {
			fmt.Fprintf(&out, verb+"\n", held)
		}
		slog.New(slog.NewTextHandler(&out, timeless)).Info("", "game", held)
		slog.New(slog.NewJSONHandler(&out, timeless)).Info("", "game", held)
	}
	return address.ReplaceAllString(out.String(), "ADDRESS")
}

// walk visits every exported value within v, the innermost first.
func walk(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			walk(v.Elem(), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				walk(v.Field(i), visit)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			walk(v.Index(i), visit)
		}
	default:
	}
	if v.CanSet() {
		visit(v)
	}
}

// scribble overwrites all that pointer leads to, as a careless caller might.
func scribble[T any](pointer *T) {
	walk(reflect.ValueOf(pointer), func(v reflect.Value) {
		switch {
		case v.Kind() == reflect.String:
			v.SetString("scribble")
		case v.Kind() == reflect.Bool:
			v.SetBool(!v.Bool())
		case v.Kind() == reflect.Map:
			v.Clear()
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		}
	})
}

// damage changes one value in a snapshot.
func damage[S any](t *rapid.T, snapshot *S) {
	var values []reflect.Value
	walk(reflect.ValueOf(snapshot), func(v reflect.Value) { values = append(values, v) })
	v := values[rapid.IntRange(0, len(values)-1).Draw(t, "damaged value")]
	switch {
	case v.Kind() == reflect.String:
		v.SetString(Junk().Draw(t, "damage"))
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(rapid.SampledFrom([]int64{math.MinInt, -2, -1, 0, 1, v.Int() - 1, v.Int() + 1, math.MaxInt}).Draw(t, "damage"))
	case v.Kind() == reflect.Slice && rapid.Bool().Draw(t, "doubled"):
		v.Set(reflect.AppendSlice(v, v))
	default:
		v.SetZero()
	}
}

// Junk generates text that a careless player or a damaged store might give.
func Junk() *rapid.Generator[string] {
	return rapid.OneOf(
		rapid.SampledFrom([]string{"", " ", "7", "-", "ab", "a ", "\x00", "\xff", "a\xff", "\u0301", "\r\n", "👍🏽", strings.Repeat("a", 4097)}),
		rapid.StringN(0, 3, -1),
	)
}
