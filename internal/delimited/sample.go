package delimited

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"guessgames.example/guessgames"
)

// Count returns the number of items that pass the test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Map returns the result of f for each item.
func Map[T, U any](items []T, f func(T) U) (results []U) {
	for _, item := range items {
		results = append(results, f(item))
	}
	return results
}

// Most reports whether more than half of the items pass the test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// NearlyAll reports whether n is nine tenths of total, which leaves room for the
// titles, headings and slips of a real file.
func NearlyAll(n, total int) bool { return n > 0 && 10*n >= 9*total }

// A sample has pages from all over a file, since a sorted file changes on the way
// down. A page is long enough to show running numbers, and the first holds any title.
const (
	page        = 40 // rows
	samplePages = 50
	sampleCells = 1 << 20 // bounds the memory for very wide rows
)

// sample is what a file looks like in one format, or under one separator.
type sample struct {
	Format string // as a [guessgames.FileLayout] has it
	Len    int    // the rows of the whole file
	Spaced bool   // half of the split rows are split only by punctuation, as in a typed file

	all   iter.Seq[Row] // the next may overwrite the cells of each
	sep   string
	names *Row // the header, if the format leaves no doubt of it
	rows  []Row
	// The rows that fill several fields, and those that fill one. A row that needs
	// no separator is in neither.
	split, unsplit []Row
}

// sampleOf completes v, which has only its format. It reads the whole file, of about
// so many rows, or as far as the first row that passes a limit. Besides the pages, it
// keeps each row that is the first to fill a column.
func (src source) sampleOf(v sample, about int) (_ sample, err error) {
	var filled [MaxColumns]bool
	stride, cells := 1+about/(samplePages*page), 0
	for r := range v.all {
		if r.skip != "" {
			continue
		}
		if len(r.cells) > MaxColumns || slices.ContainsFunc(r.cells, func(c cell) bool { return len(c.text) > MaxField }) {
			err = Refuse(r.Line, guessgames.TooLong, "", "the row is past the limit of %d fields, or a field past that of %d MiB", MaxColumns, MaxField>>20)
			break
		}
		keep := v.Len/page%stride == 0
		for i, c := range r.cells {
			if c.text != "" && !filled[i] {
				filled[i], keep = true, true
			}
		}
		if keep && cells < sampleCells {
			v.rows = append(v.rows, r.clone())
			cells += len(r.cells)
		}
		v.Len++
	}
	v.split = slices.DeleteFunc(slices.Clone(v.rows), func(r Row) bool { return r.filled() < 2 || r.isWhole(src.Schema) })
	v.unsplit = slices.DeleteFunc(slices.Clone(v.rows), func(r Row) bool { return r.filled() > 1 || r.isWhole(src.Schema) })
	v.Spaced = len(v.split) > 0 && !Most(v.split, Row.isDelimited)
	return v, err
}

// sampleOfAll is sampleOf for a format that has made all its rows.
func (src source) sampleOfAll(v sample, records []Row) (sample, error) {
	v.all = slices.Values(records)
	return src.sampleOf(v, len(records))
}

// top returns the first page.
func (v sample) top() []Row { return v.rows[:min(page, len(v.rows))] }

// width returns the number of columns, and how many rows have the usual number.
func (v sample) width() (columns, rows int) {
	if !v.Spaced {
		return usual(Map(v.split, func(r Row) int { return max(r.Len()-r.punctuation(), 2) }))
	}
	widths := Map(v.split, Row.Len)
	columns, rows = usual(widths)
	if NearlyAll(rows, len(widths)) {
		return columns, rows
	}
	return slices.Min(widths), rows // Punctuation makes such rows uneven, so the narrowest shows the columns.
}

// columnGiven returns the index of the column that an option gives by its number, or
// else by its name among the names, in any case. It is -1 if there is none.
func columnGiven(given string, names Row) int {
	if n, err := strconv.Atoi(strings.TrimSpace(given)); err == nil && n > 0 {
		return n - 1
	}
	return slices.IndexFunc(names.cells, func(c cell) bool { return nameKey(c.text) == nameKey(given) })
}

// usual returns the median of some numbers, and how many are equal to it.
func usual(numbers []int) (median, times int) {
	if len(numbers) == 0 {
		return 0, 0
	}
	median = slices.Sorted(slices.Values(numbers))[(len(numbers)-1)/2]
	return median, Count(numbers, func(n int) bool { return n == median })
}
