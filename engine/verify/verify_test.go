package verify_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"roulette/engine/fair"
	"roulette/engine/verify"
)

func frozen(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("../../vectors/records.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func check(t *testing.T, file io.Reader) (verify.Summary, error) {
	var verifier verify.Verifier
	err := verifier.File(t.Context(), "file", file)
	return verifier.Summary, err
}

func asArray(lines string) string {
	return "[" + strings.ReplaceAll(strings.TrimSpace(lines), "\n", ",\n") + "]"
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	lines := frozen(t)
	want, err := check(t, strings.NewReader(lines))
	if err != nil || want.Verdict != fair.Matches || want.Matches != 7 || want.Voided != 1 || len(want.Signers) != 1 {
		t.Fatalf("%+v, %v", want, err)
	}
	var indented, escaped bytes.Buffer
	if err := json.Indent(&indented, []byte(asArray(lines)), "", "\t"); err != nil {
		t.Fatal(err)
	}
	json.HTMLEscape(&escaped, []byte(lines))
	wide := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(lines, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"an array": asArray(lines), "indented": indented.String(), "escaped": escaped.String(),
		"byte-order mark": "\ufeff" + lines, "CRLF": strings.ReplaceAll(lines, "\n", "\r\n"),
		"blank lines": "\n \n" + strings.ReplaceAll(lines, "\n", "\n\n\t\n"), "no last newline": strings.TrimSpace(lines),
		"UTF-16LE": wide(unicode.LittleEndian), "UTF-16BE": wide(unicode.BigEndian),
	} {
		if got, err := check(t, iotest.OneByteReader(strings.NewReader(text))); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

// endless is a file that repeats one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestRefusals(t *testing.T) {
	lines, text := frozen(t), func(s string) io.Reader { return strings.NewReader(s) }
	for file, want := range map[io.Reader]string{
		text(""): "file: it holds no records", text("\ufeff \r\n"): "no records", text("[ ]"): "no records",
		text(lines[:len(lines)-2]):                           "record 7: the file is cut short",
		text(strings.TrimSuffix(asArray(lines), "]")):        "cut short",
		text(lines + "oops"):                                 "record 8: it is not valid JSON",
		text(lines + "17"):                                   "record 8: it is not a JSON object",
		text("[" + asArray(lines) + "]"):                     "not a JSON object",
		text(strings.Replace(lines, `{`, `{"result":0,`, 1)): `record 1: it has the duplicate key "result"`,
		io.MultiReader(text(lines+`{"a":"`), endless('a')):   "record 8: it is larger than the limit",
		endless('['): "not valid JSON",
		endless(' '): "larger than the limit",
		io.MultiReader(text(lines), iotest.ErrReader(os.ErrPermission)): "permission denied",
	} {
		if _, err := check(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestEveryCutOfAnArrayIsRefused(t *testing.T) {
	lines := frozen(t)
	array := asArray(lines[:strings.Index(lines, "\n")])
	for length := range len(array) {
		if _, err := check(t, strings.NewReader(array[:length])); err == nil {
			t.Fatalf("passed: %s", array[:length])
		}
	}
}

func TestAMismatchIsListedAfterManyIncompleteRecords(t *testing.T) {
	const many = 3 * verify.MaxListed
	text := strings.Repeat("{}\n", many) + strings.Replace(frozen(t), `"cursor":0`, `"cursor":1`, 1)
	summary, err := check(t, strings.NewReader(text))
	if err != nil || summary.Verdict != fair.Mismatch || summary.Incomplete != many || summary.Unlisted != many-verify.MaxListed {
		t.Fatalf("%+v, %v", summary.Tally, err)
	}
	// One damaged record must not make the next one look wrong.
	if last := summary.Findings[len(summary.Findings)-1]; last.Record != many+1 || last.Field != "cursor" || summary.Mismatch != 1 {
		t.Errorf("%v, of %d mismatches", last, summary.Mismatch)
	}
}

func FuzzFile(f *testing.F) {
	f.Add(frozen(f))
	f.Add("\xff\xfe[\x00{\x00}\x00]\x00")
	f.Fuzz(func(t *testing.T, text string) {
		if summary, err := check(t, strings.NewReader(text)); err == nil && (summary.Records == 0 || summary.Verdict == 0) {
			t.Errorf("no error, yet %d records and the verdict %v", summary.Records, summary.Verdict)
		}
	})
}
