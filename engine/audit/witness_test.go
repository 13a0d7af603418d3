package audit_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"roulette/engine/audit"
	"roulette/engine/export"
	"roulette/engine/wallet/wallettest"
)

// evidence is the journal's newest round in each form that a person may have kept.
func evidence(t *testing.T, j *wallettest.Journal) map[string]string {
	t.Helper()
	head := j.State.Head
	receipt, err := export.NewIssuer(j.State.Books, j.Wallet.Key()).Record(j.State.Books.Last, head, 1)
	if err != nil {
		t.Fatal(err)
	}
	indented, err := json.MarshalIndent(head, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(receipt)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"receipt": string(receipt), "receipt in UTF-16": string(wide), "JSON report": string(indented),
		"CSV report": "shift,journal\r\n1," + head.Text() + "\r\n", "typed": strings.ToUpper(head.Text()[:len(head.Text())-129]),
	}
}

func TestWitnesses(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	last := j.State.Head.Seq
	short, db := j.Unguarded(t)
	exec(t, db, `DELETE FROM entries WHERE seq >= ?`, last-2)
	rewritten := rewrite(t, j, 4, j.Wallet.Key(), renameActor)
	other := wallettest.Eventful(t, 2)
	for _, dir := range []string{short, rewritten} {
		if report := run(t, dir, audit.Options{}); !report.OK {
			t.Fatalf("only a witness should show this: %v", report.Fault)
		}
	}
	for name, text := range evidence(t, j) {
		t.Run(name, func(t *testing.T) {
			witnesses, err := audit.ReadWitnesses(name, strings.NewReader(text))
			if err != nil {
				t.Fatal(err)
			}
			options := audit.Options{Witnesses: witnesses}
			if report := run(t, j.Dir, options); !report.OK || report.Witnesses != 1 {
				t.Errorf("the honest journal: %d witnesses, %v", report.Witnesses, report.Fault)
			}
			wantFault(t, run(t, short, options), last-2, "cut short")
			wantFault(t, run(t, rewritten, options), last, "rewritten")
			if witnesses[0].Signer != "" {
				wantFault(t, run(t, other.Dir, options), 1, "another key")
			} else {
				wantFault(t, run(t, other.Dir, options), last, "rewritten")
			}
		})
	}
}

func TestAnExportWitnessesEachRound(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	var records bytes.Buffer
	if _, err := export.Write(t.Context(), j.Dir, export.Selection{}, &records, func(int64, int64) {}); err != nil {
		t.Fatal(err)
	}
	witnesses, err := audit.ReadWitnesses("export", &records)
	if err != nil {
		t.Fatal(err)
	}
	if report := run(t, j.Dir, audit.Options{Witnesses: witnesses}); !report.OK || report.Witnesses != wallettest.Rounds {
		t.Errorf("%d witnesses, %v", report.Witnesses, report.Fault)
	}
}

func TestWhatIsNoWitness(t *testing.T) {
	receipt := evidence(t, wallettest.Eventful(t, 1))["receipt"]
	for text, cause := range map[string]string{
		"":                       "no journal hash",
		"Shift 1, drop 100.00":   "no journal hash",
		receipt[:len(receipt)-9]: "cut short",
		strings.Replace(receipt, `"entry":`, `"entry":1`, 1): "no good signature",
	} {
		if _, err := audit.ReadWitnesses("file", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v, want %s", text, err, cause)
		}
	}
}

func FuzzReadWitnesses(f *testing.F) {
	f.Add("12:" + strings.Repeat("a", 64))
	f.Add(`{"spec":"GFS/1.0","table":{"kind":"round"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if found, err := audit.ReadWitnesses("file", strings.NewReader(text)); (err == nil) != (len(found) > 0) {
			t.Errorf("%d witnesses and the error %v", len(found), err)
		}
	})
}
