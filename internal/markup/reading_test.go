package markup

import "testing"

func TestReading(t *testing.T) {
	for field, want := range map[string]string{
		"<b>食べる</b>":                 "",
		"<rt>alone</rt>":             "",
		"<ruby>食<rt>た</rt></ruby>べる": "たべる",
		"お<ruby><rb>茶</rb><rp>(</rp><rt>ちゃ</rt><rp>)</rp></ruby>": "おちゃ",
		"<ruby>日<rt>に</rt>本<rt>ほん</rt></ruby>":                    "にほん",
		"<ruby>日<rt>に<rb>本<rt>ほん</ruby>":                          "にほん",
		"<ruby>食<rp>(<rt>た<rp>)</ruby>べる":                         "たべる",
	} {
		if got := HTML(field).Reading; got != want {
			t.Errorf("%q reads %q, want %q", field, got, want)
		}
	}
	if got := HTML("<ruby>食<rt>た</rt></ruby>べる<details>eat</details>").Front().Reading; got != "たべる" {
		t.Errorf("a question with details reads %q", got)
	}
}
