package pairing

import (
	"crypto/sha256"
	"strings"
	"testing"
)

func TestCodeIsReadAsPeopleTypeIt(t *testing.T) {
	body := "K7M20X1RTB4"
	code := Code(body + check(body))
	for _, text := range []string{
		string(code), code.String(), strings.ToLower(code.String()), " " + strings.ReplaceAll(code.String(), "-", " ") + "\r\n",
		strings.NewReplacer("0", "o", "1", "l", "-", "–").Replace(code.String()),
	} {
		if got, err := Parse(text); got != code || err != nil {
			t.Errorf("Parse(%q) = %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"", body, string(code) + "0", "U" + string(code[1:]), "é" + string(code[2:])} {
		if _, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) passed", text)
		}
	}
}

func TestAnyOneWrongCharacterIsCaught(t *testing.T) {
	tag := TagOf(sha256.Sum256([]byte("a handshake")))
	code := New(tag)
	if code.Tag() != tag {
		t.Fatalf("%s does not start with %s", code, tag)
	}
	for i := range Length {
		for _, r := range Alphabet {
			typed := string(code[:i]) + string(r) + string(code[i+1:])
			if _, err := Parse(typed); (err == nil) != (typed == string(code)) {
				t.Errorf("%s typed as %s: %v", code, typed, err)
			}
		}
	}
}
