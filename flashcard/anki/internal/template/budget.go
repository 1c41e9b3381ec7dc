package template

import "context"

// Budget is the work that is still allowed, in bytes that are read or made.
type Budget struct {
	ctx  context.Context
	left int64
}

// What things cost besides their text.
const (
	itemCost = 16  // a slot or a line of a card
	partCost = 256 // a field, a template or a tag of a note type
)

// Within does some work with a budget of so many bytes. It reports false if it cut
// the work short, because the budget was spent or the context was done.
func Within(ctx context.Context, bytes int64, work func(*Budget)) (finished bool) {
	budget := &Budget{ctx: ctx, left: bytes}
	defer func() {
		if r := recover(); r != nil && r != budget {
			panic(r)
		}
	}()
	work(budget)
	return true
}

// Spend takes n from the budget. If the work may not go on, it unwinds to [Within].
func (b *Budget) Spend(n int) {
	b.left -= int64(n)
	if b.left < 0 || b.ctx.Err() != nil {
		panic(b)
	}
}
