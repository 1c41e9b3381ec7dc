package site

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// languageTags are the languages on offer, as BCP 47 tags.
const languageTags = `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fil fo fr ga gd gl gu ha haw he hi hr hu hy
	id ig is it ja ka kk km kn ko ku ky la lb lo lt lv mi mk ml mn mr ms mt my ne nl no pa pl ps pt ro ru si sk sl so sq sr
	sr-Latn sv sw ta te tg th tr ug uk ur uz vi xh yi yo zh zu`

// choice is an <option> of a form.
type choice struct{ Value, Label string }

// languages returns the languages on offer, each named in English and in itself.
func languages() []choice {
	var choices []choice
	for code := range strings.FieldsSeq(languageTags) {
		tag := language.Raw.MustParse(code)
		base, _ := tag.Base()
		label := display.English.Languages().Name(base)
		if own := display.Self.Name(tag); own != "" && own != label {
			label += " (" + own + ")"
		}
		choices = append(choices, choice{Value: code, Label: label})
	}
	slices.SortFunc(choices, func(a, b choice) int { return cmp.Compare(a.Label, b.Label) })
	return append(choices, choice{Value: "und", Label: "another language"})
}

// beyondAToZ reports whether a word has a letter for which the language matters.
func beyondAToZ(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.In(r, unicode.Letter, unicode.Mark) })
}

// encodings are those that spreadsheets and editors save in, by their names on the web.
var encodings = []choice{
	{"", "Unicode"},
	{"windows-1252", "Western European (Windows)"},
	{"macintosh", "Western European (Mac)"},
	{"windows-1250", "Central European (Windows)"},
	{"iso-8859-2", "Central European (ISO)"},
	{"windows-1257", "Baltic"},
	{"windows-1251", "Cyrillic (Windows)"},
	{"koi8-u", "Cyrillic (KOI8)"},
	{"windows-1253", "Greek"},
	{"windows-1254", "Turkish"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"},
	{"windows-874", "Thai"},
	{"windows-1258", "Vietnamese"},
	{"shift_jis", "Japanese"},
	{"euc-kr", "Korean"},
	{"gb18030", "Chinese, simplified"},
	{"big5", "Chinese, traditional"},
	{"utf-16le", "UTF-16 without a byte order mark"},
}
