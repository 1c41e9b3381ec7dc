package markup

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"guessgames.example/guessgames/internal/lazy"
)

// style is how an element is shown.
type style struct {
	inherited
	absent bool    // neither it nor anything in it is shown
	block  bool    // it has lines of its own
	script *script // it is raised or lowered
}

// inherited is the part of a style that an element hands down to its content.
type inherited struct {
	invisible bool
	// Text that is faded, blurred or clear waits to be uncovered, unless an
	// animation or a background paints it.
	faded, blurred, clear, painted bool

	pre    bool // white space is kept
	struck bool
	link   bool
	ruby   bool
	list   *list // the innermost list, if it is ordered
}

// Matters reports whether a CSS declaration, in lower case, can change the text that is shown.
func Matters(property, value string) bool { return new(style).set(property, value) }

// styleOf returns the style of an element: the browser's own, and then its attribute.
func styleOf(n *html.Node, parent inherited) style {
	s := style{inherited: parent, absent: Attribute(n, "hidden") != ""}
	switch n.DataAtom {
	case atom.Div, atom.P, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Tr,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Hgroup, atom.Hr, atom.Blockquote, atom.Center, atom.Address,
		atom.Header, atom.Main, atom.Article, atom.Section, atom.Nav, atom.Aside, atom.Footer,
		atom.Details, atom.Summary, atom.Figure, atom.Figcaption, atom.Form, atom.Fieldset, atom.Legend:
		s.block = true
	case atom.Ul, atom.Menu:
		s.block, s.list = true, nil
	case atom.Ol:
		s.block, s.list = true, newList(n)
	case atom.Ruby:
		s.ruby = true
	case atom.Pre:
		s.block, s.pre = true, true
	case atom.S, atom.Strike, atom.Del:
		s.struck = true
	case atom.A:
		s.link = Attribute(n, "href") != ""
	case atom.Sup:
		s.script = &superscript
	case atom.Sub:
		s.script = &subscript
	case atom.Script, atom.Noscript, atom.Style, atom.Template, atom.Title, atom.Rt, atom.Rp:
		return style{absent: true}
	}
	declarations := strings.ToLower(Attribute(n, "style"))
	for _, important := range []bool{false, true} {
		for declaration := range strings.SplitSeq(declarations, ";") {
			property, value, _ := strings.Cut(declaration, ":")
			if value, _, marked := strings.Cut(value, "!"); marked == important {
				s.set(strings.TrimSpace(property), strings.TrimSpace(value))
			}
		}
	}
	return s
}

// set applies a CSS declaration, and reports whether it matters. No
// value of display joins the lines of a block, since text has no margins to part them.
func (s *style) set(property, value string) bool {
	switch property {
	case "display":
		s.absent = value == "none"
		s.block = s.block || value == "block" || value == "flex" || value == "grid"
	case "visibility":
		s.invisible = value == "hidden" || value == "collapse" || s.invisible && value != "visible"
	case "white-space":
		s.pre = strings.HasPrefix(value, "pre") || s.pre && value != "normal" && value != "nowrap"
	case "vertical-align":
		s.script = cmp.Or(map[string]*script{"super": &superscript, "sub": &subscript}[value], s.script)
	case "opacity":
		s.faded = value != "" && strings.Trim(value, "0.%") == ""
	case "filter":
		s.blurred = strings.HasPrefix(value, "blur(") && value != "blur(0)" && value != "blur(0px)"
	case "color":
		s.clear = strings.HasPrefix(value, "transparent")
		return s.clear // A style sheet may have hundreds of other colours.
	case "animation", "animation-name", "background-clip", "-webkit-background-clip":
		s.painted = true
	default:
		return false
	}
	return true
}

// script is a way to write raised or lowered text on the line.
type script struct {
	figures []rune // those of plainFigures, raised or lowered
	mark    string // stands before any other text
}

var (
	plainFigures = []rune("0123456789+-−")
	superscript  = script{figures: []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), mark: "^"}
	subscript    = script{figures: []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋"), mark: "_"}
)

// endings are raised for looks alone, as in 1st and Mme.
var endings = []string{"st", "nd", "rd", "th", "er", "re", "ère", "ème", "me", "lle", "®", "™", "°"}

// spell returns the content of an element so that its meaning survives: 10³,
// 2^n and 2^(1/2).
func (s script) spell(content string) string {
	text := strings.TrimSpace(content)
	var spelled string
	switch {
	case text == "" || slices.Contains(endings, text):
		return content
	case strings.Trim(text, string(plainFigures)) == "":
		spelled = strings.Map(func(c rune) rune { return s.figures[slices.Index(plainFigures, c)] }, text)
	case oneTerm.Matches(text):
		spelled = s.mark + text
	default:
		spelled = s.mark + "(" + text + ")"
	}
	return strings.Replace(content, text, spelled, 1)
}

// oneTerm matches text that needs no parentheses: letters and digits, or a gap such as [...].
var oneTerm = lazy.Pattern{Expr: `^([\pL\p{Nd}]*|\[[^\]]*\])$`}
