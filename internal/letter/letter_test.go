package letter_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"guessgames.example/guessgames"
	"guessgames.example/guessgames/internal/letter"
	"guessgames.example/guessgames/internal/testkit/contract"
)

func ruleFor(t *testing.T, tag string) letter.Rule {
	t.Helper()
	rule, err := letter.For(tag)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

// keys joins the keys of text with spaces, and brackets what is not a letter.
func keys(rule letter.Rule, text string) string {
	var all []string
	for p := range rule.Places(text) {
		if !p.Letter {
			p.Key = "[" + p.Key + "]"
		}
		all = append(all, p.Key)
	}
	return strings.Join(all, " ")
}

func TestKeys(t *testing.T) {
	for _, tc := range []struct{ language, text, want string }{
		{"", "@AZ[`az{", "[@] a z [[] [`] a z [{]"},
		{"", "a\r\nb\r", "a [\r\n] b [\r]"},
		{"", "Łódź Øre Đà ħ", "l o d z [ ] o r e [ ] d a [ ] h"},
		{"", "ıİſẞßµ\u212A", "i i s ß ß μ k"},
		{"", "ΟΔΌΣ ᾄς", "ο δ ο σ [ ] α σ"},
		{"", "ЙиЁе\u0301", "й и е е"},
		{"", "д'ʼ’ʻя", "д ['] [ʼ] [’] [ʻ] я"},
		{"", "ℹ️❤️👨‍👩‍👧1️⃣", "[ℹ] [❤] [👨👩👧] [1⃣]"},
		{"", "\u200d\ufe0f", "[\u200d\ufe0f]"},
		{"", "می\u200cر", "م ی ر"},
		{"", "か\u3099ー漢\ufe00字\uf900", "が ー 漢 字 \u8c48"},
		{"", "\u1112\u1161\u11ab가\u11a8가힣", "한 각 가 힣"},
		{"", "ԮԱա", "ԯ ա ա"},
		{"es", "Ñn\u0303ÓÜ", "ñ ñ o u"},
		{"de", "ÄÖÜẞé", "ä ö ü ß e"},
		{"fr", "ÉçÏŒÆ", "e c i œ æ"},
		{"pt", "ÃçÔ", "a c o"},
		{"it", "ÀèÙ", "a e u"},
		{"sv", "ÅÄÖé", "å ä ö e"},
		{"fi", "ÅÄÖš", "å ä ö s"},
		{"da", "ÆØÅǻǿé", "æ ø å å ø e"},
		{"nb", "ÆØÅô", "æ ø å o"},
		{"pl", "ĄĆĘŁŃÓŚŹŻé", "ą ć ę ł ń ó ś ź ż e"},
		{"cs", "ŘŮÚĚö", "ř ů ú ě o"},
		{"hu", "ŐÖÓŰä", "ő ö ó ű a"},
		{"ro", "ĂÂÎȘŞȚţ", "ă â î ș ș ț ț"},
		{"tr", "IıİiI\u0307ÎîÂĞȘ", "ı ı i i i i i a ğ ş"},
		{"az", "QIZ", "q ı z"},
		{"el", "ΆΐΩς", "α ι ω σ"},
		{"ru", "ЁЕЙ", "е е й"},
		{"be", "ЁЕЎ", "ё е ў"},
		{"mk", "ЃЍЌ", "ѓ и ќ"},
		{"sq", "ËÇé", "ë ç e"},
		{"sr-Latn", "ĐČ", "đ č"},
		{"", "ךםןףץשָׁأـ", "כ מ נ פ צ ש ا [ـ]"},
		{"", "ネﾈｶﾞヴＣºकि", "ね ね が ゔ c o कि"},
		{"uk", "ЇІҐГ", "ї і ґ г"},
		{"vi", "ậẮĐợà", "â ă đ ơ a"},
		{"ES-mx", "ñ", "ñ"},
		{"deu", "ä", "ä"},
		{"und", "ñ", "n"},
		{"sw", "ñ", "n"},
	} {
		if got := keys(ruleFor(t, tc.language), tc.text); got != tc.want {
			t.Errorf("%q in %q: got %q, want %q", tc.text, tc.language, got, tc.want)
		}
	}
}

func TestAlphabets(t *testing.T) {
	for tag, size := range map[string]int{
		"": 26, "und": 26, "zh": 0, "zh-TW": 0, "ko": 0, "gl": 27, "sr": 30, "sr-Latn": 31, "sr-ME": 31, "az-Cyrl": 33, "he": 22, "iw": 22, "en": 26, "es": 27, "de": 30, "fr": 28, "pt": 26, "it": 26, "sv": 29, "fi": 29, "da": 29,
		"nb": 29, "nn": 29, "no": 29, "pl": 35, "cs": 41, "hu": 35, "ro": 31, "tr": 32, "el": 24, "ru": 33, "uk": 33, "az": 33,
		"be": 32, "bg": 30, "ca": 26, "et": 32, "hr": 31, "is": 36, "lt": 35, "lv": 37, "nl": 26, "sk": 43, "sl": 29, "vi": 33,
	} {
		rule := ruleFor(t, tag)
		var seen letter.Set
		for _, key := range rule.Alphabet() {
			if got, err := rule.One(norm.NFD.String(key)); got != key || err != nil {
				t.Errorf("%q: %q has the key %q, %v", tag, key, got, err)
			}
			seen.Add(key)
		}
		if seen.Len() != size || len(rule.Alphabet()) != size {
			t.Errorf("%q has %d different letters, want %d", tag, seen.Len(), size)
		}
	}
}

func TestBadTags(t *testing.T) {
	longest := "en-x" + strings.Repeat("-abcdefg", 12)
	ruleFor(t, longest)
	for _, tag := range []string{"spanish", "e", "es-", "12", longest + "h"} {
		_, err := letter.For(tag)
		contract.Refused(t, err, guessgames.ErrInvalidConfig, guessgames.BadValue)
	}
}

func TestOneRefuses(t *testing.T) {
	for guess, reason := range map[string]guessgames.Reason{
		"": guessgames.NoLetters, "7": guessgames.NoLetters, "?!": guessgames.NoLetters, "\u0301": guessgames.NoLetters,
		"ss": guessgames.NotOneLetter, "a ": guessgames.NotOneLetter, " a": guessgames.NotOneLetter,
		"a\xff": guessgames.NotText, strings.Repeat("a", 4096): guessgames.NotOneLetter, strings.Repeat("a", 4097): guessgames.TooLong,
	} {
		_, err := letter.Rule(0).One(guess)
		contract.Refused(t, err, guessgames.ErrInvalidGuess, reason)
	}
}

func TestWholeTexts(t *testing.T) {
	const text = "Crème-brûlée 2"
	rule := letter.Rule(0)
	if got := rule.Spelling(text); got != "cremebrulee" {
		t.Errorf("Spelling = %q", got)
	}
	if got := string(rule.AppendKeys([]byte(">"), text)); got != ">creme-brulee 2" {
		t.Errorf("AppendKeys = %q", got)
	}
	if got := letter.Count(text); got != 11 {
		t.Errorf("Count = %d", got)
	}
}

func TestASCIIKey(t *testing.T) {
	for c := range 256 {
		want := byte(unicode.ToLower(rune(c)))
		if c >= utf8.RuneSelf || c == '\r' {
			want = letter.NotASCII
		}
		if got := letter.ASCIIKey(byte(c)); got != want {
			t.Errorf("ASCIIKey(%#x) = %#x, want %#x", c, got, want)
		}
	}
}

// checkText holds the fast paths to the segmenter, and keys to their promises.
func checkText(fatalf func(string, ...any), rule letter.Rule, text string) {
	var got, want []string
	for clusters := graphemes.FromString(text); clusters.Next(); {
		want = append(want, clusters.Value())
	}
	for p := range rule.Places(text) {
		got = append(got, p.Text)
		if !p.Letter {
			continue
		}
		// A snapshot stores a guess as One returns it.
		key, _ := rule.One(p.Text)
		if again, err := rule.One(key); again != key || err != nil || !strings.Contains(rule.Finders(p), key) {
			fatalf("%+q is the guess %+q, which is the guess %+q, %v", p.Text, key, again, err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		fatalf("places of %+q (-want +got):\n%s", text, diff)
	}
}

func TestEveryRuneOfTheFastPaths(t *testing.T) {
	for c := range rune(0x800) {
		checkText(t.Fatalf, 0, string([]rune{c, c, 'a', c, '\n', 'é', c}))
	}
}

func TestKeysIgnoreCaseAndNormalForm(t *testing.T) {
	runes := rapid.RuneFrom([]rune("aIi \u0301\u0307\u0308\u0327\u200d\u0344"), unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Devanagari, unicode.Hangul)
	rapid.Check(t, func(t *rapid.T) {
		tag := rapid.SampledFrom([]string{"", "de", "tr", "vi", "ro"}).Draw(t, "language")
		rule, _ := letter.For(tag)
		text := rapid.StringOf(runes).Draw(t, "text")
		checkText(t.Fatalf, rule, text)
		forms := []string{norm.NFD.String(text), norm.NFC.String(text)}
		if tag != "tr" {
			forms = append(forms, strings.ToUpper(text), strings.ToLower(text))
		}
		for _, form := range forms {
			if got, want := rule.Spelling(form), rule.Spelling(text); got != want {
				t.Fatalf("%+q is spelt %+q, but %+q is spelt %+q", text, want, form, got)
			}
		}
	})
}

func FuzzPlaces(f *testing.F) {
	f.Add("Straße ΟΔΌΣ नमस्ते I\u0307 👨‍👩‍👧\r\n", false)
	for _, freak := range []string{"ж\u0345", "ж" + strings.Repeat("\u0301", 2040), "ж" + strings.Repeat("\u0344", 1100), "\u0d4e❤\u200d❤"} {
		f.Add(freak, false)
	}
	f.Fuzz(func(t *testing.T, text string, turkish bool) {
		rule := letter.Rule(0)
		if turkish {
			rule = ruleFor(t, "tr")
		}
		if utf8.ValidString(text) && len(text) <= 4096 {
			checkText(t.Fatalf, rule, text)
		}
	})
}

func TestSet(t *testing.T) {
	all := []string{"ab", "αβ", "\xc3"}
	for c := range rune(0x500) {
		all = append(all, string(c))
	}
	var set letter.Set
	for i, key := range all {
		before := set.Clone()
		if set.Has(key) || !set.Add(key) || set.Add(key) || !set.Has(key) || before.Has(key) || set.Len() != i+1 {
			t.Fatalf("the set went wrong at %q", key)
		}
	}
	if i := slices.IndexFunc(all, func(key string) bool { return !set.Has(key) }); i >= 0 {
		t.Errorf("the set lost %q", all[i])
	}
}

func TestCommonLettersNeedNoAllocation(t *testing.T) {
	rule := ruleFor(t, "de")
	allocs := testing.AllocsPerRun(10, func() {
		var set letter.Set
		for p := range rule.Places("azΑωаЯџßäö") {
			set.Add(p.Key)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestLongestLetterStillIgnoresCase(t *testing.T) {
	marks := strings.Repeat("\u0489", 2047)
	if key, err := letter.Rule(0).One("Ж" + marks); key != "ж" || err != nil {
		t.Errorf("the key starts %.1q, %v", key, err)
	}
}

func TestFormsOfALetterAreFoundByIt(t *testing.T) {
	for _, tc := range []struct{ language, place, want string }{
		{"ja", "ょ", "ょよ"},
		{"", "ッ", "っつ"},
		{"ja", "よ", "よ"},
		{"bo", "སྐ", "སཀ"},
		{"ml", "ൻ", "ൻന"},
		{"bn", "ৎ", "ৎত"},
		{"hy", "և", "եւևվ"},
	} {
		rule := ruleFor(t, tc.language)
		if got := rule.Finders(rule.First(tc.place)); got != tc.want {
			t.Errorf("%q in %q is found by %q, want %q", tc.place, tc.language, got, tc.want)
		}
	}
}
