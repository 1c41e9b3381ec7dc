package delimited

import (
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestPlainText(t *testing.T) {
	var p plainText
	for markup, want := range map[string]string{
		"plain":                                   "plain",
		"<b>bold</b> <I>and</I>&nbsp; more":       "bold and more",
		"one<br>two <BR/> <br />three":            "one\ntwo\n\nthree",
		"a<div>b</div><div><br></div><div>c":      "a\nb\n\nc",
		"list\n<ul>\n<li>a</li>\n<li>b</li></ul>": "list\na\nb",
		"<tr><td>a</td><td>b</td></tr>":           "a b",
		"&lt;b&gt; &amp;amp; &quot;&eacute;&#65;": `<b> &amp; "éA`,
		"R&D &nope; a & b &":                      "R&D &nope; a & b &",
		"e&#769;":                                 "é",
		"a[sound:a b.mp3] [b] [sound:c":           "a [b] [sound:c",
		`<img alt="a > b" src='x>'>text`:          "text",
		"1 < 2 > 0, a<b &amp; c<d":                "1 < 2 > 0, a<b & c<d",
		"a<!-- <b> -->b<!DOCTYPE html></":         "ab</",
		"<style>p{}</b></STYLE>a<script>1<2":      "a",
		"10<sup>-3</sup> 1<sup>st</sup></sup>":    "10⁻³ 1st",
	} {
		if got := p.from(markup, false); got != want {
			t.Errorf("%q gave %q, want %q", markup, got, want)
		}
	}
}

// White space aside, the text is that which a browser's tokenizer finds.
func TestPlainTextAgreesWithTokenizer(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"a", "é", " ", "\n", "1 < 2", ">", `"`, "=", "& ", "&amp;", "&lt", "&eacute;", "&#x4e00;", "&nbsp;", "&bogus;",
		"<b>", "</b>", "<br/>", "<div class=a>", `<a href="x>y" id='"'>`, "<p title = 'a'>", "<!-- c > d -->", "<!-->", "<?xml?>",
	})
	rapid.Check(t, func(t *rapid.T) {
		markup := strings.Join(rapid.SliceOf(piece).Draw(t, "markup"), "")
		var want []byte
		for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
			if token := z.Token(); token.Type == html.TextToken {
				want = append(want, token.Data...)
			}
		}
		squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if got := new(plainText).from(markup, false); squeeze(got) != squeeze(string(want)) {
			t.Fatalf("%q gave %q, want %q", markup, got, want)
		}
	})
}

func FuzzInspect(f *testing.F) {
	for _, text := range []string{"plain ASCII text\n", "cafe\u0301\ncafé", "नमस्ते क़\u0958", "か\u3099 한\u11a8", "a\u0316\u0334", "\u1e0b\u0323", "é\u0334", "a\xe1\x80", "\xe0\x9f\xbf", "\xed\xa0\x80", "😀\ufffd"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bad, rough := inspect(text)
		if want := strings.IndexRune(text, '\ufffd'); bad != want {
			t.Fatalf("bad byte at %d, want %d", bad, want)
		}
		end := 0
		for line := range strings.Lines(text) {
			end += len(line)
			if len(rough) > 0 && int(rough[0]) < end {
				rough = rough[1:]
			} else if bad < 0 && norm.NFC.String(line) != line {
				t.Fatalf("%+q is not in NFC, but passed", line)
			}
		}
	})
}
