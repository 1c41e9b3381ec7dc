package solver

// term is a piece of a code whose share of a reply depends only on where the
// other code has the same symbol. For marks it is a symbol and all its places.
// For counts, where that would make too many terms, it is one place.
type term struct {
	symbol symbol
	places places
	nth    uint8 // for counts: how often the code has the symbol before this place
}

// terms is the codes of a space, taken apart. They have few terms between them.
type terms struct {
	list     []term    // the first is empty, and pads a code's terms to the stride
	bySymbol [][]int32 // indexes into list
	ofCodes  []int32   // indexes into list, a stride for each code
}

// batch is how many terms [rows.replies] adds in one pass.
const batch = 5

func (j judge) stride() int { return (j.length + batch - 1) / batch * batch }

// mostTerms is the most terms that codes of so many symbols can have.
func (j judge) mostTerms(symbols int) float64 {
	if j.marks {
		return float64(symbols << j.length)
	}
	return float64(symbols * j.length * (j.length + 1) / 2)
}

func newTerms(sp *space) *terms {
	ts := &terms{
		list:     make([]term, 1),
		bySymbol: make([][]int32, len(sp.alphabet)),
		ofCodes:  make([]int32, sp.len()*sp.stride()),
	}
	indexes := map[uint64]int32{}
	for c := range code(sp.len()) {
		symbols, ofCode := sp.at(c), ts.ofCodes[int(c)*sp.stride():]
		for i, s := range symbols {
			t := term{symbol: s, places: placesOf(s, symbols)}
			before := t.places & (1<<i - 1)
			if !sp.marks {
				t.places, t.nth = 1<<i, uint8(before.len())
			} else if before != 0 {
				continue
			}
			key := uint64(s)<<24 | uint64(t.places)<<8 | uint64(t.nth)
			if ofCode[i] = indexes[key]; ofCode[i] == 0 {
				ofCode[i] = int32(len(ts.list))
				indexes[key] = ofCode[i]
				ts.list, ts.bySymbol[s] = append(ts.list, t), append(ts.bySymbol[s], ofCode[i])
			}
		}
	}
	return ts
}
