package template

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/flashcard/internal/deckbuild"
)

const rule = "{{FrontSide}}<hr id=answer>"

// In each case, fields has names and values in turn, and want is the term, the
// definition and the extra text, or else the reason for a skip.
var cases = []struct {
	name, front, back, style, fields, want string
	gap                                    int
}{
	{name: "no rule", front: "{{A}}", back: "{{FrontSide}}<br>{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "no front on the back", front: "{{A}}", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "the front written again", front: "Say:<br>{{A}}", back: "Say:<br>{{A}}<hr>{{B}}", fields: "A|a|B|b", want: "Say:\na|b|"},
	{name: "the front on the answer's line", front: "{{A}}", back: "{{A}} = {{B}}", fields: "A|1-6|B|-5", want: "1-6|-5|"},
	{name: "equal sides", front: "{{A}}", back: rule + "{{B}}<br>{{Notes}}", fields: "A|taxi|B|taxi|Notes|n", want: "taxi|taxi|n"},
	{name: "shared lines", front: "{{A}}", back: "{{A}}<hr>{{B}}", fields: "A|{<br>x<br>}|B|{<br>y<br>}", want: "{\nx\n}|{\ny\n}|"},
	{name: "above the rule", front: "{{A}}", back: `{{A}}<br>{{C}}<HR class=x id="answer">{{B}}`, fields: "A|a|B|b|C|c", want: "a|b|c"},
	{name: "heading and footer", front: "{{A}}", back: rule + "<h2>Answer</h2>{{B}}<p><a href='{{A}}'>Look up</a>", fields: "A|a|B|b", want: "a|b|"},
	{name: "labels", front: "{{A}}", back: rule + "On<br>{{B}}<br>Kun<br>{{C}}<br>Other: {{D}}", fields: "A|a|B|b|C|c|D|", want: "a|On\nb\nKun\nc|"},
	{name: "sections", front: "{{#B}}b{{^C}}c{{/C}}{{/B}}{{^B}}x{{/B}}{{A}}", back: "{{B}}", fields: "A|a|B|y|C|<div><BR /></div> ", want: "bca|y|"},
	{name: "a flag", front: "{{#R}}{{A}}{{/R}}", back: "{{B}}", fields: "A|a|B|b|R|y", want: "a|b|"},
	{name: "an answer by section", front: "{{A}}", back: rule + "{{#T}}True{{/T}}{{^T}}False{{/T}}", fields: "A|a|T|", want: "a|False|"},
	{name: "that under a heading", front: "{{A}}", back: "Answer:<br>{{#T}}True{{/T}}{{^T}}False{{/T}}", fields: "A|a|T|y", want: "a|True|"},
	{name: "that and a remark", front: "{{A}}", back: "{{#T}}True{{/T}}{{^T}}False{{/T}}<br>{{Notes}}", fields: "A|a|T|y|Notes|n", want: "a|True|n"},
	{name: "a flag beside an answer", front: "{{A}}", back: "{{B}}<br>{{#T}}rare{{/T}}", fields: "A|a|B|b|T|y", want: "a|b|"},
	{name: "a badge", front: "{{A}}", back: "{{Pinyin}}{{#T}}<div>rare</div>{{/T}}", fields: "A|a|Pinyin|b|T|y", want: "a|b|"},
	{name: "words around a section", front: "{{A}}", back: "It is {{^T}}not {{/T}}so", fields: "A|a|T|", want: "a|It is not so|"},
	{name: "spacing in tags", front: "{{ A }}", back: "{{# B }}{{B}}{{/ B }}", fields: "A|a|B|b", want: "a|b|"},
	{name: "other delimiters", front: "{{=<% %>=}}{{<%A%>}}", back: "{{B}}", fields: "A|a|B|b", want: "{{a}}|b|"},
	{name: "comments", front: "<!-- {{Gone}} {{#A}} -->{{A}}", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "a field is no template", front: "{{A}}", back: "{{B}}", fields: "A|{{B}}|B|b", want: "{{B}}|b|"},
	{name: "Anki's names", front: "{{Subdeck}} {{Tags}}: {{A}}", back: "{{Deck}}<br>{{B}}", fields: "A|a|B|b", want: "Low t: a|b|"},
	{name: "entities", front: "&lt;{{A}}&gt;", back: "{{text:B}}", fields: "A|&amp;lt;|B|<b>&lt;i&gt;</b>", want: "<&lt;>|<i>|"},
	{name: "kept white space", front: "{{A}}", back: "<pre>{{B}}</pre>", fields: "A|a\n b|B|if:\n  b", want: "a b|if:\n  b|"},
	{name: "a script", front: "{{A}}<script>b = '{{B}}'</script>", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "hidden by a style", front: "{{A}}<p style='display: none'>{{B}}</p>", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{
		name: "hidden by the style sheet", front: "{{A}}<p class='big no'>{{B}}</p><p id=x>x</p><p class=m>m</p><p class=v>v</p>", back: "{{B}}",
		style:  "/* } */ @media print { p {} .m {display:none} } .no, #x, .v { DISPLAY: none } .card1 .v {display:block}",
		fields: "A|a|B|b", want: "a\nm\nv|b|",
	},
	{name: "blocks by the style sheet", front: "<i class=b>{{A}}</i><i class=b>{{C}}</i>", back: "{{B}}", style: ".b{display:block}", fields: "A|a|B|b|C|c", want: "a\nc|b|"},
	{name: "a style that reaches into a field", front: "<p class=q>{{A}}</p>", back: "{{B}}", style: ".q > u{visibility:hidden}", fields: "A|a <u>b</u> c|B|b", want: "a c|b|"},
	{name: "styles of siblings", front: "<p>{{A}}</p> <i>x</i> <i>y</i><b>z</b>", back: "{{B}}", style: "p + i, p ~ b{display:none}", fields: "A|a|B|b", want: "a\ny|b|"},
	{name: "a field's own style", front: "{{A}}", back: "{{B}}", fields: "A|<style>u{display:none}</style>a<u>b</u>|B|b", want: "a|b|"},
	{name: "a field's open tag", front: "{{A}} {{C}}", back: "{{B}}", fields: "A|a<i hidden>x|B|b<c|C|c", want: "a c|b<c|"},
	{name: "a struck slot", front: "<s>{{A}}</s>", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "a hidden rule", front: "{{A}}", back: "{{C}}<hr id=answer>{{B}}", style: "hr{display:none}", fields: "A|a|B|b|C|c", want: "a|b|c"},
	{name: "details", front: "<details><summary>{{A}}</summary>{{B}}</details>", back: rule + "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "details alone", front: "<details><summary>{{A}}</summary>{{B}}</details>", back: "{{FrontSide}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "uncovered by the back's style", front: "{{A}}<p>{{B}}</p>", back: "{{FrontSide}}<style>p{display:block}</style>", style: "p{display:none}", fields: "A|a|B|b", want: "a|b|"},
	{name: "uncovered above a remark", front: "{{A}}<p>{{B}}</p>", back: "<div id=b>{{FrontSide}}</div>{{Notes}}", style: "p{visibility:hidden} #b p{visibility:visible}", fields: "A|a|B|b|Notes|n", want: "a|b|n"},
	{name: "nothing but a remark", front: "{{A}}", back: "{{FrontSide}}{{Notes}}", fields: "A|a|Notes|n", want: "a|n|"},
	{name: "never uncovered", front: "{{A}}<p hidden>{{B}}</p>", back: "{{FrontSide}}", fields: "A|a|B|b", want: "no-definition"},
	{name: "a veil on both sides", front: "{{A}}<p>{{B}}</p>", back: "{{A}}<p>{{B}}</p>{{Notes}}", style: "p{opacity:0}", fields: "A|a|B|b|Notes|n", want: "a|b|n"},
	{name: "hidden in an unknown way", front: "{{A}}<p>{{B}}</p><script>hide()</script>", back: rule + "{{B}}<br>{{Notes}}", fields: "A|a|B|b|Notes|n", want: "no-definition"},
	{name: "two questions written again", front: "{{A}}<p>{{B}}</p>", back: rule + "{{B}}<br>{{C}}<br>{{Notes}}", fields: "A|a|B|b|C|c|Notes|n", want: "a\nb|c|n"},
	{name: "two questions and no rule", front: "{{A}}<p>{{B}}</p>", back: "{{B}}<br>{{Source}}", fields: "A|a|B|b|Source|s", want: "a\nb|s|"},
	{name: "one question written again", front: "{{A}}", back: rule + "{{A}}<br>{{Source}}", fields: "A|a|Source|s", want: "a|s|"},
	{name: "an important rule", front: "{{A}}<p style=display:block>{{B}}</p>", back: "{{B}}", style: "p{display:none !important}", fields: "A|a|B|b", want: "a|b|"},
	{name: "a script in the style", front: "{{A}}<p>{{B}}</p>", back: "{{B}}", style: "i{}</style><script>f()</script><style>p{display:none}", fields: "A|a|B|b", want: "a|b|"},
	{name: "details in a field", front: "{{A}}", back: "{{A}}<hr>{{B}}", fields: "A|<details><summary>a</summary>x</details>|B|b", want: "a|b|"},
	{name: "details on the back", front: "{{A}}", back: "<details><summary>Show</summary>{{B}}</details>", fields: "A|a|B|b", want: "a|b|"},
	{name: "a clue in details", front: "{{A}}<details>{{C}}</details>", back: "{{FrontSide}}{{B}}", fields: "A|a|B|b|C|c", want: "a|b|c"},
	{name: "revealed by pointing", front: "{{A}}", back: "<p><i>{{B}}</i>", style: "i{display:none} p:hover i{display:inline}", fields: "A|a|B|b", want: "a|b|"},
	{name: "made visible by a script", front: "{{A}}", back: "<p style=visibility:hidden>{{B}}</p><script></script>", fields: "A|a|B|b", want: "a|b|"},
	{name: "revealed by a script", front: "{{A}}", back: "<p id=x>{{B}}</p><script>show()</script>", style: "#x{display:none}", fields: "A|a|B|b", want: "a|b|"},

	{name: "type", front: "{{A}} {{type:B}}", back: rule + "{{C}}<br>{{B}}", fields: "A|a|B|b|C|c", want: "a|b|c"},
	{name: "type what is shown", front: "{{A}}{{type:nc:A}}", back: rule + "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "hint", front: "{{A}}{{hint:H}}", back: rule + "{{hint:G}}<br>{{B}}", fields: "A|a|B|b|G|g|H|h", want: "a|b|g\nh"},
	{name: "speech", front: "{{A}}{{tts fr_FR:A}}", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "an add-on's filter", front: "{{edit:A}}", back: "{{B}}", fields: "A|a|B|b", want: "a|b|"},
	{name: "kanji and kana", front: "{{kanji:A}}", back: "{{kana:A}}", fields: "A|お 茶[ちゃ]を 飲[の]む[sound:a]", want: "お茶を飲む|おちゃをのむ|"},
	{name: "furigana as the answer", front: "{{kanji:A}}", back: "{{furigana:A}}", fields: "A|食[た]べる", want: "食べる|たべる|"},
	{name: "furigana and a sound", front: "{{kanji:A}}", back: "{{furigana:A}}<br>{{S}}", fields: "A|食[た]べる|S|[sound:s]", want: "食べる|たべる|"},
	{name: "furigana on the front", front: "{{furigana:A}}", back: rule + "{{B}}", fields: "A|食[た]べる|B|eat", want: "食べる|eat|たべる"},
	{name: "furigana on the back", front: "{{A}}", back: rule + "{{furigana:R}}<br>{{B}}", fields: "A|食べる|R|食[た]べる|B|eat", want: "食べる|eat|たべる"},

	{name: "an example", front: "{{A}}", back: rule + "{{B}}<br>Use:<br>{{Example}}", fields: "A|a|B|b|Example|e", want: "a|b|Use:\ne"},
	{name: "a reading above a meaning", front: "{{A}}", back: rule + "{{Pinyin}}<br>{{Meaning}}", fields: "A|a|Pinyin|p|Meaning|m", want: "a|m|p"},
	{name: "a reading above a translation", front: "{{A}}", back: "{{Kana}}<br>{{Deutsch}}", fields: "A|a|Kana|k|Deutsch|d", want: "a|d|k"},
	{name: "a reading that may be asked", front: "Say {{A}}", back: rule + "{{Pinyin}}<br>{{Meaning}}", fields: "A|a|Pinyin|p|Meaning|m", want: "Say a|p\nm|"},
	{name: "a reading above something else", front: "{{A}}", back: rule + "{{Pinyin}}<br>{{Class}}", fields: "A|a|Pinyin|p|Class|c", want: "a|p\nc|"},
	{name: "a reading after a sound", front: "{{A}}", back: rule + "{{S}}<br>{{Reading}}", fields: "A|a|S|[sound:s]|Reading|r", want: "a|r|"},
	{name: "a reading that is the term", front: "{{A}}", back: rule + "{{Reading}}<br>{{B}}", fields: "A|a|Reading|a|B|b", want: "a|b|"},
	{name: "a misleading name", front: "{{Target}}", back: rule + "{{Source}}<br>{{Class}}", fields: "Target|t|Source|s|Class|c", want: "t|s\nc|"},
	{name: "fields not shown", front: "{{A}}", back: "{{B}}", fields: "Rank|17|A|a|B|b|Same|b|IPA|i", want: "a|b|i"},

	{name: "a gap", gap: 2, front: "{{cloze:T}}", back: "{{cloze:T}}<br>{{E}}", fields: "T|{{c1::a}} {{c2::b::h}}|E|e", want: "a [h]|b|e"},
	{name: "a gap to type", gap: 1, front: "{{cloze:T}}{{type:cloze:T}}", back: "{{cloze:T}}{{type:cloze:T}}", fields: "T|{{c1::a}} b", want: "[...] b|a|"},
	{name: "gaps in two fields", gap: 2, front: "{{cloze:T}}<br>{{cloze:U}}", fields: "T|{{c1::a}} b|U|c {{c2::d}}", want: "c [...]|d|a b"},
	{name: "a section for one gap", gap: 2, front: "{{#c1}}1{{/c1}}{{#c2}}2{{/c2}}{{cloze:T}}", fields: "T|{{c2::a}}", want: "2[...]|a|"},
	{name: "only the gaps", gap: 1, front: "{{cloze:T}}", back: "Said: {{cloze-only:T}}", fields: "T|{{c1::a}} b", want: "[...] b|a|"},
	{name: "only the hints", gap: 1, front: "{{cloze:T}}<br>{{cloze-only:T}}", fields: "T|{{c1::a::h}} {{c1::b}}", want: "[h] [...]\n[h, ...]|a, b|"},
	{name: "nothing but a hint", gap: 1, front: "{{cloze-only:T}}", fields: "T|{{c1::a::h}} b", want: "[h]|a|"},
	{name: "gaps that are spoken", gap: 1, front: "{{tts fr:cloze-only:T}}{{cloze:T}}", fields: "T|{{c1::a}} b", want: "[...] b|a|"},
	{name: "a stray comma", gap: 1, front: "{{cloze:T}}", fields: "T|{{c1,::a}} {{c,::b}}", want: "[...] {{c,::b}}|a|"},
	{name: "furigana with a gap", gap: 1, front: "{{furigana:cloze:T}}", fields: "T|猫[ねこ]が{{c1::いる::verb}}", want: "猫が[verb]|いる|ねこがいる"},
	{name: "furigana in a gap", gap: 1, front: "{{kanji:cloze:T}}", fields: "T|{{c1::猫[ねこ]}}がいる", want: "[...]がいる|猫|"},

	{name: "no such gap", gap: 2, front: "{{cloze:T}}", fields: "T|{{c1::a}}", want: "empty-gap"},
	{name: "image occlusion", gap: 1, front: "{{H}}<p hidden>{{cloze:T}}</p>", fields: "H|h|T|{{c1::image-occlusion:rect}}", want: "needs-media"},
	{name: "a gap that only a script shows", gap: 1, front: "{{H}}<p hidden>{{cloze:T}}</p>", fields: "H|h|T|{{c1::a}}", want: "no-term"},
	{name: "only a sound to go by", front: "Listen: {{A}}", back: "{{B}}", fields: "A|[sound:a]|B|b", want: "needs-media"},
	{name: "only a file to go by", front: `Name it <img src="{{A}}">`, back: "{{B}}", fields: "A|a.png|B|b", want: "needs-media"},
	{name: "a picture with a remark", front: "{{A}}", back: rule + "{{B}}<br>{{Notes}}", fields: "A|a|B|<img src=b>|Notes|n", want: "needs-media"},
	{name: "a template's picture with a remark", front: "{{A}}", back: rule + "<img src='{{B}}'><br>{{Notes}}", fields: "A|a|B|b|Notes|n", want: "needs-media"},
	{name: "a picture with the template's link", front: "{{A}}", back: "{{B}} <a href='{{A}}'>Look up</a>", fields: "A|a|B|<img src=b>", want: "needs-media"},
	{name: "a blank front", front: "Define {{A}}", back: "{{B}}", fields: "A||B|b", want: "no-term"},
	{name: "a blank back", front: "{{A}}", back: rule + "Answer: {{B}}<br>{{Tags}}", fields: "A|a|B|", want: "no-definition"},
	{name: "an unknown field", front: "{{A}}", back: "{{Gone}}", fields: "A|a", want: "bad-template"},
	{name: "an open section", front: "{{#A}}{{A}}", fields: "A|a", want: "bad-template"},
	{name: "crossed sections", front: "{{#A}}{{#B}}{{/A}}{{/B}}", fields: "A|a|B|b", want: "bad-template"},
}

// draw returns the draft of a card, or why it has none.
func draw(front, back, style, fields string, gap int) (draft deckbuild.Draft, fault guessgames.Reason) {
	noteType := NoteType{Kind: uint64(min(gap, 1)), Style: style, Templates: []Source{{Front: front, Back: back}}}
	card := Card{Ordinal: max(gap, 1) - 1, Tags: "t", Deck: "Top::Low"}
	for i, text := range strings.Split(fields, "|") {
		if i%2 == 0 {
			noteType.Fields = append(noteType.Fields, Field{Name: text})
		} else {
			card.Fields = append(card.Fields, text)
		}
	}
	fault = guessgames.TooLong
	Within(context.Background(), 1<<20, func(budget *Budget) { draft, fault = Compile(&noteType, budget).Render(card) })
	return draft, fault
}

func render(front, back, style, fields string, gap int) string {
	draft, fault := draw(front, back, style, fields, gap)
	if fault != "" {
		return string(fault)
	}
	return draft.Term.Text + "|" + draft.Definition.Text + "|" + draft.Extra.Text
}

func TestRender(t *testing.T) {
	for _, c := range cases {
		if got := render(c.front, c.back, c.style, c.fields, c.gap); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestStyleSheets(t *testing.T) {
	const front = `{{A}}<div id=x class="p q"><span>{{B}}</span></div>`
	for want, sheets := range map[string][]string{
		"a|b|": {
			"#x{display:none}", "div > span { visibility : HIDDEN }", ".card .p.q{display:none}", "body.card1 #qa div{display:none}",
			"@import url(a.css); .p{display:none}", `@charset "utf-8"; @font-face{src:url("}")} .p{display:none}`,
			"/* } */ i{content:'}'} .p{display:none", "i{color red} .p{;;display:none}", "i::before, [class~=q]{display:none}",
			"#x{display:none} .p{display:block}", ".p{display:none!important} #x{display:block}", ".p{display:block} .q{display:none}",
			".p{display:none} .p:hover, .mobile .p{display:block}", "@media screen and (min-width: 1px){.p{display:none}}",
			"@media print{i{}} .p:not(.a, .b){display:none}", ".p{ i{color:red} display:none}", "div div > span{display:none}",
			".p > :nth-child(1){display:none}", "html:not(.mobile) .p{display:none}", ".win .p, .mac .p{display:none}",
			".p{opacity:0} .p:hover{opacity:1}", ".p{COLOR: Transparent !important}", "span{filter:blur(.5em)}",
		},
		"a\nb|b|": {
			"", ".r{display:none}", "/* .p{display:none} */", ".card2 .p{display:none}", ".p::after{display:none}",
			"@media print{.p{display:none}}", "@media (max-width:600px){@media screen{.p{display:none}}}", "i{ .p{display:none} }",
			".p{display:none} #x{display:block}", ".p{visibility:hidden} span{visibility:visible}", ".p{--display:none}",
			"#qa > span{display:none}", ".p .p{display:none}", "i ~ .p, i + .p{display:none}", ":is(.a, .p, .b) i{display:none}",
			".p{opacity:0.5}", ".p{opacity:0} #x{opacity:1}", ".p{opacity:0;animation:appear 1s forwards}", ".p{filter:blur(0)}",
			".p{color:transparent;-webkit-background-clip:text}",
		},
	} {
		for _, sheet := range sheets {
			ofNoteType := render(front, "{{C}}", sheet, "A|a|B|b|C|b", 0)
			ofTemplate := render(front+"<style>"+sheet+"</style>", "{{C}}", "", "A|a|B|b|C|b", 0)
			if ofNoteType != want || ofTemplate != want {
				t.Errorf("%s: got %q, and in a template %q, want %q", sheet, ofNoteType, ofTemplate, want)
			}
		}
	}
}

func TestReading(t *testing.T) {
	const word = "Rank|1|Word|娘|Meaning|daughter|Sentence Reading|むすめです|Reading|むすめ|Sentence|娘です"
	for _, c := range []struct{ front, fields, want string }{
		{"{{A}}", "A|<ruby>食<rt>た</rt></ruby>べる|Meaning|eat", "たべる"},
		{"{{furigana:A}}", "A|お 茶[ちゃ]|Meaning|tea", "おちゃ"},
		{"{{kanji:A}}", "A|お 茶[ちゃ]|Meaning|tea", "おちゃ"},
		{"{{furigana:A}}<br>{{B}}", "A|お 茶[ちゃ]|B|(noun)|Meaning|tea", "おちゃ\n(noun)"},
		{"{{kana:A}}", "A|お 茶[ちゃ]|Meaning|tea", ""},
		{"{{A}}", "A|食べる|Furigana|食[た]べる|Meaning|eat", "たべる"},
		{"{{A}}", "Meaning|hello|A|你好|Pinyin|<b>nǐ</b> hǎo", "nǐ hǎo"},
		{"{{Word}}", word, "むすめ"},
		{"{{Sentence}}", word, ""},
		{"{{A}}", "A|daughter|Meaning|娘|Reading|むすめ", ""},
	} {
		if draft, fault := draw(c.front, "{{Meaning}}", "", c.fields, 0); draft.Reading != c.want || fault != "" {
			t.Errorf("%s of %s: got %q %s, want %q", c.front, c.fields, draft.Reading, fault, c.want)
		}
	}
}

func TestDeepSections(t *testing.T) {
	front := strings.Repeat("{{#A}}", 1000) + "{{A}}" + strings.Repeat("{{/A}}", 1000)
	if got := render(front, "{{B}}", "", "A|a|B|b", 0); got != "a|b|" {
		t.Errorf("got %q", got)
	}
}

func TestBudgetEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	spend := func(budget *Budget) { budget.Spend(1) }
	before := Within(ctx, 100, spend)
	cancel()
	if after := Within(ctx, 100, spend); !before || after {
		t.Errorf("allowed %t before the end and %t after it", before, after)
	}
}

// FuzzRender checks that a card is text, has both its sides, and shows none of the
// marks of its layout.
func FuzzRender(f *testing.F) {
	for _, c := range cases {
		f.Add(c.front, c.back, c.style, c.fields, c.gap)
	}
	f.Fuzz(func(t *testing.T, front, back, style, fields string, gap int) {
		got := render(front, back, style, fields, gap)
		if !utf8.ValidString(fields) {
			return
		}
		hasMarks := func(text string) bool { return strings.ContainsAny(text, slotStart+slotEnd+ruleMark) }
		if !utf8.ValidString(got) || hasMarks(got) && !hasMarks(fields) && !strings.Contains(fields, "&#") {
			t.Errorf("got %q", got)
		}
		if !strings.ContainsAny(front+back, "|&") && !strings.Contains(fields, "&") && (strings.HasPrefix(got, "|") || strings.Contains(got, "||")) {
			t.Errorf("a side of %q is blank", got)
		}
	})
}
