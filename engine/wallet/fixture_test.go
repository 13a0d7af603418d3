package wallet_test

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/export"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/report"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

// A fixture is a live table's folder as some release wrote it. It is never
// written again: a change that it fails has broken the books of every table in use.
// Its key signs nothing else.
const fixtures = "testdata/format-*"

var fixtureSupervisor = table.Credentials{Name: "Supervisor A", PIN: "24680"}

// figures are what a fixture's writer had in its books.
type figures struct {
	Head   wallet.Head
	Meters books.Meters
	Owed   money.Amount
	Rounds int64
}

func TestEveryFixtureStillOpensAndAudits(t *testing.T) {
	all, _ := filepath.Glob(fixtures)
	seen := map[books.Kind]bool{}
	for _, fixture := range all {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS(fixture)))
		var want figures
		text, err := os.ReadFile(filepath.Join(dir, "figures.json"))
		must(t, errors.Join(err, json.Unmarshal(text, &want)))
		found, err := audit.Folder(t.Context(), dir, audit.Options{})
		if got := (figures{found.Head, found.Meters, found.Owed, found.Rounds}); err != nil || !found.OK || got != want {
			t.Fatalf("%s: got %+v (%v %v), want %+v", fixture, got, err, found.Fault, want)
		}
		readFixture(t, dir, want, seen)

		running, err := table.Start(dir, table.Options{})
		must(t, err)
		console := running.Connect(table.Grant{Post: books.ConsolePost})
		for _, command := range []table.Command{table.SignIn{Credentials: fixtureSupervisor}, table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 100}} {
			_, err := table.Send(t.Context(), console, command)
			must(t, err)
		}
		must(t, running.Close())
		if found, _ := audit.Folder(t.Context(), dir, audit.Options{}); !found.OK || found.Owed != want.Owed+100 {
			t.Errorf("%s, after a buy-in: owed %d (%v)", fixture, found.Owed, found.Fault)
		}
	}
	for _, kind := range books.Kinds() {
		if !seen[kind] {
			t.Errorf("no fixture has an entry of kind %q: see docs/journal.md", kind)
		}
	}
}

func readFixture(t *testing.T, dir string, want figures, seen map[books.Kind]bool) {
	var records bytes.Buffer
	if written, err := export.Write(t.Context(), dir, export.Selection{}, &records, func(_, _ int64) {}); written != want.Rounds {
		t.Fatalf("%d rounds were exported (%v)", written, err)
	}
	if first, _, _ := bytes.Cut(records.Bytes(), []byte("\n")); !verifies(first) {
		t.Errorf("the first record does not verify: %s", first)
	}
	journal, err := wallet.OpenReader(dir)
	must(t, err)
	defer journal.Close()
	_, err = report.Read(t.Context(), journal, report.OfShifts, report.Period{})
	must(t, err)
	for rows, err := range journal.Scan(1, wallet.Last) {
		must(t, err)
		for _, row := range rows {
			seen[row.Kind] = true
		}
	}
}

func verifies(record []byte) bool {
	checked, err := fair.CheckRecord(record)
	return err == nil && checked.Verdict() == fair.Matches
}

// TestAJournalCanHoldEveryKind also writes a new fixture, into the new folder that ROULETTE_FIXTURE names.
func TestAJournalCanHoldEveryKind(t *testing.T) {
	j := everyKind(t)
	if found, err := audit.Folder(t.Context(), j.Dir, audit.Options{}); err != nil || !found.OK {
		t.Fatal(err, found.Fault)
	}
	fixture := os.Getenv("ROULETTE_FIXTURE")
	if fixture == "" {
		return
	}
	b := j.State.Books
	key, keyErr := os.ReadFile(filepath.Join(j.Dir, wallet.KeyFile))
	text, err := json.MarshalIndent(figures{j.State.Head, b.Meters, b.Owed(), int64(b.Round - 1)}, "", "  ")
	must(t, errors.Join(keyErr, err, os.Mkdir(fixture, 0o700)))
	_, err = openSQL(t, j.Dir).Exec(`VACUUM INTO ?`, filepath.Join(fixture, wallet.JournalFile))
	must(t, errors.Join(err, b.Settings.Save(fixture),
		os.WriteFile(filepath.Join(fixture, wallet.KeyFile), key, 0o600),
		os.WriteFile(filepath.Join(fixture, "figures.json"), append(text, '\n'), 0o600)))
}

func everyKind(t *testing.T) *wallettest.Journal {
	pin, err := fixtureSupervisor.PIN.Hash(rand.Reader)
	must(t, err)
	appoint := func(name string, role staff.Role) *books.Appoint {
		return &books.Appoint{Member: staff.Member{Name: name, Role: role}, PIN: &pin}
	}
	s := settings.Default("EUR")
	s.Screen.Corners = [][2]float64{{0.1, 0.1}, {0.9, 0.15}, {0.95, 0.9}, {0.05, 0.85}}
	s.Devices = []settings.Device{{Name: "Ring", Protocol: settings.Adalight, Port: "/dev/ttyUSB0", LEDs: 74, Zero: 3, Reversed: true, Brightness: 50}}
	j := wallettest.From(t, 1, &books.Genesis{Settings: s, Supervisor: appoint(fixtureSupervisor.Name, staff.Supervisor)}).Eventful()

	var favourite rules.Slip
	must(t, favourite.UnmarshalText([]byte("17=100 red=500")))
	j.Append(&books.Start{Version: "0.1.0"}, appoint("Croupier A", staff.Croupier),
		&books.SignIn{Name: "Croupier A"}, &books.SignIn{Name: "Croupier A", Failed: true}, &books.HandOver{To: "Croupier A"},
		&books.Pair{Terminal: books.Terminal{Key: "a terminal's key", Name: "Seat 2", Post: books.PlayerPost, Seat: 2}},
		&books.Prefer{Seat: 1, Preferences: books.Preferences{LossLimit: 500_000, ReminderMinutes: 60, Favourites: [books.Favourites]rules.Slip{favourite}}},
		&books.Cash{Movement: books.Adjust, Seat: 1, Amount: -250, Reason: "Overpaid", Approver: fixtureSupervisor.Name},
		&books.Event{Topic: "device", Text: "Ring: connected"},
		&books.Restore{Epoch: "RFIXTURE2", From: "table.backup"}, &books.Start{Version: "0.1.0"}, &books.Checkpoint{},
		&books.Reconcile{Balances: []books.SeatAmount{{Seat: 3, Amount: 4000}}, Reason: "From the slips"})
	j.Reserve("red=100", "black=100", "00=100")
	j.Append(&books.Checkpoint{}, &books.Settle{Seed: j.Seed()}, &books.Cash{Movement: books.Leave, Seat: 2}, &books.Stop{})
	return j
}
