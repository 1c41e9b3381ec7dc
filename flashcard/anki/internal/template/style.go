package template

import (
	"cmp"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	cssinput "github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"guessgames.example/guessgames/internal/lazy"
	"guessgames.example/guessgames/internal/markup"
)

// sheet has the rules of a style sheet that can change a side's text.
type sheet struct {
	rules   []styleRule // by specificity, and then as they are written
	budget  *Budget
	onBack  bool // the reader may point and click to see more
	reveals bool // a script may be what shows the answer, so the sheet hides nothing
}

// styleRule is one declaration for one selector.
type styleRule struct {
	steps       []step
	specificity cascadia.Specificity
	declaration string
}

// step is a part of a selector that stands between spaces. Package cascadia could
// match a whole selector, but that can take exponential time and cannot be stopped.
type step struct {
	cascadia.Sel // nil if it is not understood, and then it matches nothing
	text         string
	scans        int // how often a match may go through the whole tree
}

var (
	// onScreen matches the head of a block of rules that holds on a wide screen.
	onScreen = lazy.Pattern{Expr: `^@(layer.*|supports ?\(.*|media( |only|all|screen|and|\(min-width:\w+\))*)$`}
	// nextStep matches a step, and the space or comma after it.
	nextStep = lazy.Pattern{Expr: `((?:\[(?:"[^"]*"|[^\[\]"])*\]|\([^() ]*\)|[^ ,\[])+)([ ,])`}
	// interaction matches a state that the reader can bring about.
	interaction = lazy.Pattern{Expr: `:(hover|active|checked|focus[\w-]*|target)|\[open\]`}
	// scan matches what makes package cascadia go through siblings or descendants.
	scan = lazy.Pattern{Expr: `(?i)~[^=]|:(nth|\w+-of-type|has)`}
	// costly matches a step whose work is not bounded by one scan, and which is not followed.
	costly = lazy.Pattern{Expr: `(?is)\\|:contains|:matches|\(.*\s|(\(.*){9}|((~[^=]|:nth|-of-type|:has).*){2}`}
)

// with returns the sheet with the rules of some CSS after its own.
func (s sheet) with(source string) sheet {
	s.budget.Spend(len(source) + itemCost*len(s.rules))
	s.rules = slices.Clone(s.rules)
	parser := css.NewParser(cssinput.NewInputString(source), false)
	var heads []string // of the open blocks
	for kind, _, name := parser.Next(); kind != css.ErrorGrammar || parser.HasParseError(); kind, _, name = parser.Next() {
		s.budget.Spend(1 + itemCost*len(heads))
		switch last := len(heads) - 1; {
		case kind == css.BeginAtRuleGrammar, kind == css.BeginRulesetGrammar:
			head := string(name) + values(parser)
			if onScreen.Matches(head) {
				head = "" // It sets no condition.
			}
			heads = append(heads, head)
		case last < 0:
		case kind == css.EndAtRuleGrammar, kind == css.EndRulesetGrammar:
			heads = heads[:last]
		case kind == css.DeclarationGrammar && markup.Matters(string(name), strings.ToLower(values(parser))) && cmp.Or(heads[:last]...) == "":
			// A rule that is nested in another, or in a block with a condition, is not followed.
			s.add(heads[last], strings.ToLower(string(name)+":"+values(parser)))
		}
	}
	slices.SortStableFunc(s.rules, func(a, b styleRule) int { return slices.Compare(a.specificity[:], b.specificity[:]) })
	return s
}

// values returns the text of what the parser has read after a name.
func values(parser *css.Parser) string {
	var text []byte
	for _, token := range parser.Values() {
		text = append(text, token.Data...)
	}
	return string(text)
}

// add adds a rule for each selector of a list.
func (s *sheet) add(selectors, declaration string) {
	if s.reveals && strings.HasPrefix(declaration, "display:none") {
		return
	}
	s.budget.Spend(partCost + itemCost*len(selectors))
	if s.onBack {
		selectors = interaction.Regexp().ReplaceAllString(selectors, ":not(.never-a-class)") // It always holds, and is as specific.
	}
	r := styleRule{declaration: declaration + ";"}
	for _, match := range nextStep.Regexp().FindAllStringSubmatch(selectors+",", -1) {
		next := step{text: match[1], scans: len(scan.Regexp().FindAllString(match[1], -1))}
		if !costly.Matches(next.text) {
			next.Sel, _ = cascadia.Parse(next.text)
		}
		r.steps = append(r.steps, next)
		if next.Sel != nil {
			r.specificity = r.specificity.Add(next.Specificity())
		}
		if match[2] == "," {
			s.rules = append(s.rules, r)
			r = styleRule{declaration: r.declaration}
		}
	}
}

// apply writes the sheet's rules into the attribute "style" of each element of a
// tree, whose place is inside parent. It returns the sheet with the tree's own rules.
func (s sheet) apply(root, parent *html.Node) sheet {
	size := 0
	for n := range root.Descendants() {
		size++
		if n.DataAtom == atom.Style && n.FirstChild != nil {
			s = s.with(n.FirstChild.Data)
		}
	}
	for n := range root.ChildNodes() {
		n.Parent = parent
	}
	for n := range root.Descendants() {
		if n.Type != html.ElementNode || len(s.rules) == 0 && !s.reveals {
			continue
		}
		var style []byte
		for _, r := range s.rules {
			if s.matches(r.steps, n, size) {
				s.budget.Spend(len(r.declaration))
				style = append(style, r.declaration...)
			}
		}
		style = append(style, markup.Attribute(n, "style")...)
		if s.reveals {
			style = append(style, ";visibility:visible"...)
		}
		n.Attr = slices.Insert(n.Attr, 0, html.Attribute{Key: "style", Val: string(style)})
	}
	return s
}

// matches reports whether a selector's steps lead to an element, in a tree of so
// many nodes.
func (s sheet) matches(steps []step, n *html.Node, size int) bool {
	last, earlier := steps[len(steps)-1], steps[:len(steps)-1]
	s.budget.Spend(1 + len(last.text)*(1+last.scans*size)/partCost)
	if matched := last.Sel != nil && last.Match(n); !matched || len(earlier) == 0 {
		return matched
	}
	taken := strings.Count(last.text, ">") // the ancestors that the step itself describes
	for ancestor := range n.Ancestors() {
		if taken <= 0 && s.matches(earlier, ancestor, size) {
			return true
		}
		taken--
	}
	return false
}
