package markup

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestHTML(t *testing.T) {
	for field, want := range map[string]string{
		"one\n  two":                              "one two",
		"<b>bold</b> <I>and</I>&nbsp; more":       "bold and more",
		"one<br>two <BR/> <br />three":            "one\ntwo\n\nthree",
		"a<div>b</div><div><br></div><div>c":      "a\nb\n\nc",
		"list\n<ul>\n<li>a</li>\n<li>b</li></ul>": "list\na\nb",
		"<ol start=3><li><p>a<li>b<ul><li>c</ol>": "3. a\n4. b\nc",
		"<ol type=A><li>a<li>b</ol>":              "A. a\nB. b",
		"<ol type=i start=13><li>a<li>b":          "xiii. a\nxiv. b",
		"<s>go <b>e</b></s> went":                 "g\u0336o\u0336 e\u0336 went",
		"a<math><mn>1</mn><mn>2</mn></math>":      "a",
		"<tr><td>a</td><td>b</td></tr>":           "a b",
		"&lt;b&gt; &amp;amp; &quot;&eacute;&#65;": `<b> &amp; "éA`,
		"R&D &nope; a & b &":                      "R&D &nope; a & b &",
		"e&#769;":                                 "é",
		"a[sound:a b.mp3] [b] [sound:c":           "a [b] [sound:c",
		"猫[anki:tts lang=ja_JP]ねこ[/anki:tts]":     "猫",
		`<img alt="a > b" src='x>'>text`:          "text",
		"1 < 2 > 0, a<b &amp; c<d":                "1 < 2 > 0, a<b & c<d",
		"std:<!-- -->:vector":                     "std::vector",
		"<style>p{}</b></STYLE>a<script>1<2":      "a",
		"10<sup>−3</sup> 1<sup>st</sup></sup>":    "10⁻³ 1st",
		"2<sup>n</sup> 2<sup>1/2</sup>":           "2^n 2^(1/2)",
		"2<sup>10 </sup>= 2<sup>[...]</sup>":      "2¹⁰ = 2^[...]",
		"H<sub>2</sub>O x<sub>i</sub>":            "H₂O x_i",
		"<ruby>食<rp>(<rt>た<rp>)</ruby>べる":         "食べる",
		"<ruby>日<rt>に<rb>本<rt>ほん</ruby>":          "日本",
		"<pre>if x:\n    y</pre>":                 "if x:\n    y",
		"if x:<br>&nbsp; &nbsp; y":                "if x:\n  y",

		"chien</br>le chien": "chien\nle chien",
		"<header>a</header><main>b</main><article>c</article>d<footer>e": "a\nb\nc\nd\ne",
		"a</p>b":                              "a\nb",
		"<s>a<p>b</s>c":                       "a\u0336\nb\u0336c",
		"<table><tr><td>b</td></tr>a</table>": "a\nb",
		"<ol><div><li>a</div><li>b":           "1. a\n2. b",
		`10<span style="vertical-align: super">3</span> H<i style="Vertical-Align:SUB !important;">2</i>O`: "10³ H₂O",
		`a<span style="visibility:hidden">b<i style="visibility: visible">c</i><i>d</i></span>`:            "ac",
		`<i style="display:none; display:block">a</i>b<i hidden style="display:inline">c`:                  "a\nbc",
		`a<i style="display:none !important; display:inline">b`:                                            "a",
		`<i style="--display:none">a</i>b`:                                                                 "ab",
		`<i style="white-space: pre-wrap">a  b<i style="white-space:normal">c  d`:                          "a  bc d",

		`a<span style="DISPLAY: none"><span>b</span>c</span>d<p hidden>e`: "ad",
		`<p style="display:none">a<p>b`:                                   "b",
		`<svg/>a<svg><text>b</text></svg>`:                                "a",
	} {
		if got := HTML(field).Text; got != want {
			t.Errorf("%q gave %q, want %q", field, got, want)
		}
	}
}

func TestMedia(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, field := range []string{"<img src=a>", "<img src=b>", "[sound:c]", "<audio><source src=d></audio>", "<math>1</math>", "<math>2</math>"} {
		media := HTML("x" + field).Media
		if seen[media] {
			t.Errorf("%q has no media of its own: %q", field, media)
		}
		seen[media] = true
	}
	if media := HTML(`<b>x</b><img src=a style="display:none">`).Media; media != "" {
		t.Errorf("a hidden picture is lost: %q", media)
	}
}

func TestFront(t *testing.T) {
	for field, want := range map[string][2]string{
		"<details><summary>Largest planet?</summary>Jupiter</details>": {"Largest planet?", "Largest planet?\nJupiter"},
		`a <i style="opacity: 0.0">b</i> <i style="opacity: ">c</i>`:   {"a c", "a b c"},
		`<i style="color:transparent">a <b style="color:red">b`:        {"b", "a b"},
		"a<details>b</details>":                                    {"a", "a\nb"},
		"<details open><summary>a</summary>b<details><p>c":         {"a\nb", "a\nb\nc"},
		"<details><p>a</p><summary><b>b</b></summary>c</details>d": {"b\nd", "a\nb\nc\nd"},
	} {
		shown := HTML(field)
		if got := [2]string{shown.Front().Text, shown.Text}; got != want {
			t.Errorf("%q shows %q as a question and elsewhere, want %q", field, got, want)
		}
	}
}

func TestPicturesAndLinks(t *testing.T) {
	for field, want := range map[string][2]bool{
		"<img src=a> <a href=b><i>source</i></a>": {true, true},
		"<img src=a>cat <a href=b>source</a>":     {true, false},
		"<a href=b><img src=a></a>":               {true, false},
		"<a href=b>cat</a>[sound:a]":              {false, true},
		"<a name=b>cat</a>":                       {false, false},
	} {
		if got := HTML(field); got.Picture != want[0] || got.Link != want[1] {
			t.Errorf("%q gave %+v", field, got)
		}
	}
}

func TestLargeFields(t *testing.T) {
	var unclosed, merged strings.Builder
	for i := range 400 {
		fmt.Fprintf(&unclosed, "<b id=%d>", i)
	}
	const n = 20_000
	for i := range n {
		fmt.Fprintf(&merged, "<html a%d>", i%500)
	}
	for name, c := range map[string]struct{ field, want string }{
		"deep":     {strings.Repeat("<div>", n) + "a&amp;b", "a&b"},
		"wide":     {strings.Repeat("<i></i>", n) + "<s>a</s><B hidden>b</B>", "a\u0336"},
		"reopened": {"<p>" + unclosed.String() + strings.Repeat("<p> ", n) + "a", "a"},
		"merged":   {merged.String() + "a", "a"},
		"sounds":   {strings.Repeat("[sound:a]", n) + "[anki:tts", "[anki:tts"},
	} {
		var got string
		allocations := testing.AllocsPerRun(1, func() { got = HTML(c.field).Text })
		if got != c.want || allocations > 20*n {
			t.Errorf("%s: got %.20q with %.0f allocations", name, got, allocations)
		}
	}
}

func TestDetect(t *testing.T) {
	for want, fields := range map[Role][]string{
		None:       {"plain", "a<b", "List<String>", "R&D; x", "?a=1&copy=2", "<3"},
		Formatting: {"<b>a</b>", "a<br>b", "a&nbsp;b", "<img src=a>", "[sound:a]", "a<!-- -->b"},
		Subject:    {"<div>", "<br>", "</b>", "<b></b>", "&amp;", "What does <p> do?", "<script>a()</script>"},
	} {
		for _, field := range fields {
			if got := Detect(field); got != want {
				t.Errorf("%q has role %d, want %d", field, got, want)
			}
		}
	}
}

func FuzzHTML(f *testing.F) {
	f.Add("<ol><li>a <sup>b <br><sub>1</ol>[sound:x]<pre> &nbsp;")
	f.Fuzz(func(t *testing.T, field string) {
		Detect(field)
		if text := HTML(field).Text; !utf8.ValidString(text) || text != strings.TrimSpace(text) {
			t.Errorf("%q is not trimmed text", text)
		}
	})
}
