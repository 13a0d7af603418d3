package main

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"roulette/device/hub"
	"roulette/device/sim/simtest"
	"roulette/engine/books"
	"roulette/engine/crash"
	"roulette/engine/fair"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

const croupierPIN, wrongPIN = staff.PIN("604827391155"), staff.PIN("918273645546")

// knownEntropy lets the test work out every seed that the table drew.
func knownEntropy() *rand.ChaCha8 { return rand.NewChaCha8([32]byte{7}) }

// A live table works two shifts with three displays, and panics with a seed in
// hand. Then everything that it and the commands wrote is searched.
func TestNoUnusedSeedOrPINIsWrittenAnywhere(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		workAndPanic(t, args[0])
	}
	root := t.TempDir()
	dir := filepath.Join(root, "table")
	keep := func(name string, p *disktest.Process, status int, words string) {
		endsWith(t, p, status, words)
		succeeds(t, os.WriteFile(filepath.Join(root, name), []byte(strings.Join(p.Lines(), "\n")+p.Said()), 0o600))
	}
	child := disktest.Child(t, root)
	child.Env = append(child.Env, "GOTRACEBACK=all", "TMPDIR="+t.TempDir())
	keep("log", disktest.Start(t, child), 2, "a planted fault")
	if report, _ := os.ReadFile(filepath.Join(dir, crash.Dir, crash.Latest)); !bytes.Contains(report, []byte("a planted fault")) {
		t.Fatalf("the panic left the report %q", report)
	}
	for _, command := range []string{"export", "export --seat 1", "audit --json", "report", "report rounds --csv", "backup " + root} {
		keep(filepath.Base(command), roulette(t, append(strings.Fields(command), "--data", dir)...), 0, "")
	}

	unused, revealed := seedsOf(t, dir)
	secrets := newSearch(unused, shiftSupervisor.PIN, croupierPIN, wrongPIN)
	public, seen := newSearch(revealed), map[string]bool{}
	succeeds(t, filepath.WalkDir(root, func(path string, file fs.DirEntry, err error) error {
		if err != nil || !file.Type().IsRegular() {
			return err
		}
		contents, err := os.ReadFile(path)
		if what := secrets.in(contents); what != "" {
			t.Errorf("%s holds %s", path, what)
		}
		seen[file.Name()] = public.in(contents) != ""
		return err
	}))
	// The search must be able to find what is there.
	automatic, _ := filepath.Glob(filepath.Join(dir, wallet.BackupDir, "*"))
	if len(unused) < fair.ChainLength || !seen["export"] || len(automatic) != 1 || !seen[filepath.Base(automatic[0])] || secrets.in([]byte("pin "+wrongPIN)) == "" {
		t.Errorf("%d unused seeds; revealed ones were found in %v", len(unused), seen)
	}
}

func workAndPanic(t *testing.T, root string) {
	var ahead atomic.Int64
	var doomed atomic.Bool
	d := openLiveDesk(t, filepath.Join(root, "table"), table.Options{
		Entropy: knownEntropy(),
		Now:     func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) },
		Commit: func(w *wallet.Wallet, write *wallet.Write) error {
			if doomed.Load() && write.Row.Kind == books.KindSettle {
				panic("a planted fault")
			}
			return w.Commit(write)
		},
	})
	s := d.look().Settings.Clone()
	var displays []*simtest.Display
	for _, protocol := range settings.Protocols {
		displays = append(displays, simtest.Start(t, protocol, 0))
		s.Devices = append(s.Devices, displays[len(displays)-1].Settings)
	}
	s.Pace.ResultSeconds = 30
	d.do(table.Configure{Settings: s})
	devices := hub.Start(d.table.Connect(table.Grant{Post: table.DevicePost}), d.table.Dir())
	d.do(table.Appoint{Name: "Croupier A", Role: staff.Croupier, PIN: croupierPIN})
	_, refusal := table.Send(t.Context(), d.console, table.SignIn{Credentials: table.Credentials{Name: "Croupier A", PIN: wrongPIN}})
	fmt.Println(refusal)
	d.do(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 10_000})

	player := d.table.Connect(table.Grant{Post: books.PlayerPost})
	red, err := s.Wheel.ParseCall("red")
	disktest.Must(err)
	spin := func() {
		now := d.look()
		_, err := table.Send(t.Context(), player, table.Place{Turn: now.Turn(1), Chips: red.Slip(100)})
		disktest.Must(err)
		d.do(table.NoMoreBets{Round: now.Round})
		d.do(table.Spin{Round: now.Round})
		ahead.Add(int64(time.Duration(s.Pace.SpinSeconds) * time.Second))
		for _, display := range displays {
			display.Await(d.look().Last.Pocket)
		}
		ahead.Add(int64(time.Minute))
	}
	spin()
	d.do(table.CloseShift{})
	d.do(table.OpenShift{})
	spin()
	for _, link := range devices.Links() {
		var wire []byte
		for _, transfer := range link.Traffic(1 << 20) {
			wire = append(wire, transfer.Bytes...)
		}
		disktest.Must(os.WriteFile(filepath.Join(root, "wire-"+link.Config().Name), wire, 0o600))
	}
	disktest.Until(t, "the shift is backed up", func() bool {
		made, _ := filepath.Glob(filepath.Join(d.table.Dir(), wallet.BackupDir, "*.backup"))
		return len(made) > 0
	})
	doomed.Store(true)
	spin()
}

// seedsOf finds the journal's chains in the entropy, and sorts their seeds.
func seedsOf(t *testing.T, dir string) (unused, revealed []fair.Seed) {
	journal, err := wallet.OpenReader(dir)
	succeeds(t, err)
	defer journal.Close()
	anchors, shown := map[fair.Seed]bool{}, map[fair.Seed]bool{}
	succeeds(t, journal.Replay(t.Context(), &wallet.State{Books: &books.Books{}}, wallet.Last, func(entry *books.Entry) error {
		switch body := entry.Body.(type) {
		case *books.NewChain:
			anchors[body.Anchor] = true
		case *books.Settle:
			shown[body.Seed], revealed = true, append(revealed, body.Seed)
		}
		return nil
	}))
	drawn := make([]byte, 512)
	_, _ = knownEntropy().Read(drawn)
	for at := 0; at+32 <= len(drawn); at += 16 { // Every draw is a multiple of 16 bytes.
		chain, err := fair.NewChain(bytes.NewReader(drawn[at:]))
		succeeds(t, err)
		for position := 1; anchors[chain.Anchor()] && position <= fair.ChainLength; position++ {
			if !shown[chain.Link(position)] {
				unused = append(unused, chain.Link(position))
			}
		}
		delete(anchors, chain.Anchor())
	}
	if len(anchors) > 0 {
		t.Fatalf("the secrets of %v were not found", anchors)
	}
	return unused, revealed
}

// search knows secrets by the first twelve bytes of each way of writing them.
type search map[[12]byte]string

func newSearch(seeds []fair.Seed, pins ...staff.PIN) search {
	s := search{}
	add := func(what string, secret []byte) {
		for _, form := range []string{string(secret), hex.EncodeToString(secret), fmt.Sprintf("%X", secret), base64.StdEncoding.EncodeToString(secret)} {
			s[[12]byte([]byte(form))] = what
		}
	}
	for _, seed := range seeds {
		raw, _ := hex.DecodeString(string(seed))
		add("a seed", raw)
		add("a seed", []byte(seed))
	}
	for _, pin := range pins {
		add("a PIN", []byte(pin))
	}
	return s
}

func (s search) in(text []byte) string {
	for ; len(text) >= 12; text = text[1:] {
		if what := s[[12]byte(text)]; what != "" {
			return what
		}
	}
	return ""
}
