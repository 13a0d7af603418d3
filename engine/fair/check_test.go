package fair_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"roulette/engine/fair"
	"roulette/engine/rules"
)

// frozen returns the records that the vectors' script signed: rounds 1 to 5,
// then seat 2's receipts for rounds 2 and 5.
func frozen(t testing.TB) [][]byte {
	t.Helper()
	text, err := os.ReadFile("../../vectors/records.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(bytes.Lines(text))
}

// members is a JSON object, or changes to one in which nil removes a member.
type members = map[string]any

func merge(into, changes members) {
	for name, value := range changes {
		inner, isObject := into[name].(members)
		innerChanges, changesObject := value.(members)
		switch {
		case value == nil:
			delete(into, name)
		case isObject && changesObject:
			merge(inner, innerChanges)
		default:
			into[name] = value
		}
	}
}

// unsigned returns the record with changes, and with no signature unless they add one.
func unsigned(t *testing.T, record []byte, changes members) []byte {
	t.Helper()
	var object members
	if err := json.Unmarshal(record, &object); err != nil {
		t.Fatal(err)
	}
	merge(object, members{"signature": nil, "signer": nil})
	merge(object, changes)
	text, err := json.Marshal(object)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// outcome is a report's verdict and the fields at fault.
func outcome(report fair.Report) string {
	words := []string{report.Verdict().String()}
	for _, finding := range report.Findings {
		words = append(words, finding.Field)
	}
	return strings.Join(words, " ")
}

func check(t *testing.T, record []byte) fair.Report {
	t.Helper()
	report, err := fair.CheckRecord(record)
	if err != nil {
		t.Fatalf("%s: %v", record, err)
	}
	return report
}

func TestAnyOperatorsRecord(t *testing.T) {
	const seed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"
	commitment := string(fair.Seed(seed).Commitment())
	record := fmt.Appendf(nil, `{"spec":"GFS/1.0","profile":"single-player","game":"roulette","params":{},"serverSeed":%q,
		"commitment":%q,"clientSeed":"galabet","nonce":42,"cursor":0,"result":20,"at":1}`, seed, commitment)
	longSeed := fair.Seed(seed + "0")
	for _, c := range []struct {
		want    string
		changes members
	}{
		{"matches", nil},
		{"matches", members{"result": json.Number("2.0e1"), "at": "noon", "params": nil, "bet": members{"on": "black"}}},
		{"matches", members{"commitment": strings.ToUpper(commitment)}},
		{"matches", members{"table": "Salon 4"}},
		{"matches", members{"table": members{"id": 4, "kind": "VIP", "round": "A7"}}},
		{"matches", members{"game": "wheel", "result": 5}},
		{"matches", members{"game": "wheel", "params": members{"segments": 38}, "result": 21}},
		{"matches", members{"game": "wheel", "params": members{"segments": 100}, "result": 56}},
		{"mismatch result", members{"result": 21}},
		{"mismatch result", members{"result": 37}},
		{"mismatch result", members{"result": "20"}},
		{"mismatch result", members{"result": 20.5}},
		{"mismatch cursor", members{"cursor": 1}},
		{"mismatch commitment", members{"commitment": seed}},
		{"mismatch serverSeed", members{"serverSeed": strings.ToUpper(seed)}},
		{"mismatch serverSeed", members{"serverSeed": " " + seed}},
		{"mismatch serverSeed", members{"serverSeed": longSeed, "commitment": longSeed.Commitment()}},
		{"mismatch clientSeed", members{"clientSeed": ""}},
		{"mismatch clientSeed", members{"clientSeed": "a:b"}},
		{"mismatch clientSeed", members{"clientSeed": strings.Repeat("🎲", 32) + "x"}},
		{"matches", members{"clientSeed": strings.Repeat("🎲", 32), "result": fair.Index(seed, strings.Repeat("🎲", 32), 42, 37)}},
		{"mismatch nonce", members{"nonce": -1}},
		{"mismatch nonce", members{"nonce": fair.MaxNonce + 1}},
		{"mismatch nonce", members{"nonce": "42"}},
		{"mismatch signature", members{"signer": seed}},
		{"mismatch signer", members{"signature": seed + seed}},
		{"mismatch signature", members{"signature": "00", "signer": "zz"}},
		{"incomplete serverSeed", members{"serverSeed": nil}},
		{"incomplete serverSeed", members{"serverSeed": nil, "ServerSeed": seed}},
		{"incomplete commitment", members{"commitment": nil}},
		{"incomplete result", members{"result": nil}},
		{"incomplete result", members{"result": json.RawMessage("null")}},
		{"incomplete clientSeed", members{"clientSeed": nil}},
		{"incomplete nonce", members{"nonce": nil}},
		{"incomplete cursor", members{"cursor": nil}},
		{"incomplete beacon", members{"beacon": members{"round": 1}}},
		{"incomplete spec", members{"spec": "GFS/1.1"}},
		{"incomplete profile", members{"profile": "crash"}},
		{"incomplete game", members{"game": "mines", "result": []int{1, 7}}},
		{"incomplete game", members{"params": members{"segments": 38}}},
		{"incomplete game", members{"game": "wheel", "params": members{"segments": 1}}},
		{"incomplete game", members{"game": "wheel", "params": members{"segments": 101}}},
		{"mismatch beacon result", members{"beacon": 1, "result": 3}},
	} {
		if got := outcome(check(t, unsigned(t, record, c.changes))); got != c.want {
			t.Errorf("%v: %s, want %s", c.changes, got, c.want)
		}
	}
}

func TestOurReceipt(t *testing.T) {
	record := frozen(t)[6] // 12 red, with red=500 black=200 17/20=100
	table := func(changes members) members { return members{"table": changes} }
	receipt := func(changes members) members { return table(members{"receipt": changes}) }
	onZero := func(changes members) members {
		return members{"serverSeed": nil, "result": 0, "table": members{"realWheel": true, "receipt": changes}}
	}
	for _, c := range []struct {
		want    string
		changes members
	}{
		{"matches", nil},
		{"mismatch table.receipt.return", receipt(members{"return": 500})},
		{"mismatch table.receipt.stake", receipt(members{"stake": 801})},
		{"mismatch table.receipt.bets", receipt(members{"bets": "17/21=800"})},
		{"mismatch table.receipt.bets", receipt(members{"bets": "00=800"})},
		{"mismatch table.receipt.bets", receipt(members{"bets": "red=900 black=-100"})},
		{"mismatch table.receipt.wheel", receipt(members{"wheel": "american"})},
		{"mismatch table.receipt.prisonBefore", receipt(members{"prisonBefore": "black=100"})},
		{"matches", receipt(members{"zeroRule": "prison", "prisonBefore": "even=300 odd=50", "return": 1300})},
		{"incomplete serverSeed", onZero(members{"zeroRule": "partage", "return": 350})},
		{"incomplete serverSeed", onZero(members{"zeroRule": "prison", "return": 0, "prisonAfter": "red=500 black=200"})},
		{"mismatch serverSeed table.receipt.prisonAfter", onZero(members{"zeroRule": "prison", "return": 0})},
		{"mismatch table.receipt.return", table(members{"ending": "void"})},
		{"matches", table(members{"ending": "void", "receipt": members{"return": 800}})},
		{"mismatch table.receipt", table(members{"receipt": nil})},
		{"mismatch table.receipt", table(members{"kind": "round"})},
		{"mismatch table.round", table(members{"round": "5"})},
		{"mismatch serverSeed", table(members{"ending": "restart"})},
		{"mismatch table.corrected", table(members{"corrected": true})},
		{"mismatch table.cuts", table(members{"cuts": []string{"never made"}})},
		{"mismatch table.anchor", table(members{"position": 4})},
		{"mismatch table.anchor", table(members{"anchor": nil})},
		{"mismatch table.position", table(members{"position": fair.ChainLength + 1})},
		{"mismatch result nonce", members{"nonce": 1}},
	} {
		if got := outcome(check(t, unsigned(t, record, c.changes))); got != c.want {
			t.Errorf("%v: %s, want %s", c.changes, got, c.want)
		}
	}
}

func TestNoByteOfASignedRecordCanChange(t *testing.T) {
	record := bytes.TrimSpace(frozen(t)[5])
	signer := check(t, record).Record.Signer
	for i := range record {
		damaged := slices.Clone(record)
		damaged[i] ^= 1
		if report, err := fair.CheckRecord(damaged); err == nil {
			if report.Pin(signer); report.Verdict() != fair.Mismatch {
				t.Errorf("%s: %s", outcome(report), damaged)
			}
		}
	}
	if got := outcome(check(t, append([]byte(`{"unknown":1,`), record[1:]...))); got != "mismatch signature" {
		t.Errorf("with a member added: %s", got)
	}
}

func TestSignAndPin(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	record := check(t, frozen(t)[1]).Record
	line, err := record.Sign(key)
	if err != nil {
		t.Fatal(err)
	}
	ours := fmt.Sprintf("%x", key.Public())
	for text, want := range map[string]string{
		string(line): "matches", string(frozen(t)[1]): "mismatch signer", string(unsigned(t, line, nil)): "mismatch signer",
	} {
		report := check(t, []byte(text))
		if report.Pin(ours); outcome(report) != want {
			t.Errorf("%s: %s, want %s", text, outcome(report), want)
		}
	}
	if american := fair.NewRecord(rules.American); american.Game != fair.Wheel || *american.Params.Segments != 38 {
		t.Errorf("%+v", american)
	}
}

func TestRefusals(t *testing.T) {
	nested := func(levels int) string {
		return `{"x":` + strings.Repeat("[", levels-1) + "0" + strings.Repeat("]", levels-1) + "}"
	}
	sized := func(size int) string { return `{"x":"` + strings.Repeat("a", size-8) + `"}` }
	cases := map[string]string{
		nested(fair.MaxRecordDepth): "", nested(fair.MaxRecordDepth + 1): "deeper",
		sized(fair.MaxRecordBytes): "", sized(fair.MaxRecordBytes + 1): "64 KiB",
		`{"result":1,"result":2}`: `duplicate key "result"`, `{"t":{"a":1,"\u0061":2}}`: `duplicate key "a"`,
		`[]`: "not a JSON object", `null`: "not a JSON object", `{"a":`: "not valid JSON", `{} {}`: "not valid JSON",
		"{\"a\":\"\xff\"}": "not valid JSON", ``: "not valid JSON",
	}
	for _, text := range slices.Sorted(maps.Keys(cases)) {
		_, err := fair.CheckRecord([]byte(text))
		if want := cases[text]; (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: %v, want %q", text, err, want)
		}
	}
}

// Whatever the text, a match means that the seeds really give the result.
func FuzzCheckRecord(f *testing.F) {
	for _, record := range frozen(f) {
		f.Add(record)
		f.Add(append(bytes.Clone(record[:bytes.Index(record, []byte(`,"signature"`))]), '}'))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		report, err := fair.CheckRecord(text)
		if err != nil || report.Verdict() != fair.Matches {
			if err == nil && len(report.Findings) == 0 {
				t.Errorf("%v without a reason", report.Verdict())
			}
			return
		}
		record := report.Record
		segments, err := record.Segments()
		if err != nil || fair.Index(string(record.ServerSeed), *record.ClientSeed, *record.Nonce, segments) != *record.Result {
			t.Errorf("a false match: %s", text)
		}
	})
}
