package link

import (
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/settings"
	"roulette/engine/table"
)

func atSeat(n books.SeatNumber, code string) table.Pair {
	return table.Pair{Terminal: books.Terminal{Name: "Screen", Post: books.PlayerPost, Seat: n}, Code: code}
}

func isOnline(s Status) bool { return s.Online }

func TestATerminalIsPairedByItsCodeAndThenPlays(t *testing.T) {
	onEitherServer(t, func(r *room) {
		dir := r.TempDir()
		folder, err := OpenFolder(dir, r.host.Route(), false)
		r.must(err)
		config := folder.Config()
		config.Patience = long
		terminal := r.dial(config)
		code := r.code(terminal)
		if waiting := r.look().Desk.Applicants; len(waiting) != 1 {
			r.Fatalf("%d terminals wait, want 1", len(waiting))
		}
		r.staff(atSeat(2, strings.ToLower(code)))
		r.status(terminal, "online", isOnline)
		r.send(terminal, r.chip(2, "17"))
		r.staked(2, 100)
		r.sees(r.console, "the terminal connected", func(s *table.Snapshot) bool { return s.Desk.Terminals[0].Online && len(s.Desk.Applicants) == 0 })

		terminal.Close()
		r.sees(r.console, "the terminal gone", func(s *table.Snapshot) bool { return !s.Desk.Terminals[0].Online })
		if _, err := OpenFolder(dir, Route{}, false); err == nil {
			r.Fatal("two terminals share a folder")
		}
		r.must(folder.Close())
		folder, err = OpenFolder(dir, Route{}, false)
		r.must(err)
		defer folder.Close()
		if config = folder.Config(); config.Pin != r.host.Pin() {
			r.Fatalf("pinned %v, want %v", config.Pin, r.host.Pin())
		}
		if s := r.shown(r.online(config)); s.Seat(2).Slip.Total() != 100 {
			r.Fatalf("after its restart the terminal shows %+v", s.Seats)
		}
	})
}

func TestOnlyASupervisorPairs(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	code := r.code(r.dial(r.newcomer()))
	r.refuses(r.seat(1), atSeat(2, code), table.Forbidden, "only staff")
	console := r.online(r.paired(books.ConsolePost, 0))
	r.refuses(console, atSeat(2, code), table.NeedsSignIn, "sign in")
	croupier := table.Credentials{Name: "Croupier A", PIN: "1357"}
	r.staff(table.Appoint{Name: croupier.Name, Role: "croupier", PIN: croupier.PIN})
	r.send(console, table.SignIn{Credentials: croupier})
	r.refuses(console, atSeat(2, code), table.Forbidden, "only a supervisor")
}

// Whoever sits in the middle is a table to the terminal and a terminal to the table.
func TestSomeoneInTheMiddleIsCaught(t *testing.T) {
	t.Parallel()
	r, impostor := newRoom(t, loopback), newRoom(t, loopback)
	victim := r.dial(impostor.newcomer())
	r.code(r.dial(r.newcomer()))
	r.refuses(r.console, atSeat(1, r.code(victim)), table.Refused, "no terminal with that code")
	if n := len(r.look().Desk.Terminals); n != 0 {
		t.Fatalf("%d terminals were paired", n)
	}
}

// An impostor knows the tag, but cannot read the rest of the code off the screen.
func TestATableThatDoesNotKnowTheCodeIsNotPinned(t *testing.T) {
	t.Parallel()
	impostor := newRoom(t, loopback)
	config := impostor.newcomer()
	config.Keep = func(Pin) error { t.Error("the impostor was pinned"); return nil }
	victim := impostor.dial(config)
	shown := impostor.code(victim)
	impostor.staff(atSeat(1, pairing.New(impostor.look().Desk.Applicants[0].Tag).String()))
	impostor.status(victim, "a new code", func(s Status) bool {
		return s.Code != "" && s.Code.String() != shown && s.Problem == errMistyped.Error()
	})
	impostor.refuses(victim, table.SignIn{Credentials: supervisor}, table.Forbidden, "not paired")
}

func TestAnUnpairedTerminalTakesNoSnapshotAndNoSteeredTag(t *testing.T) {
	v := &visit{Terminal: &Terminal{}, greeting: greeting{Commitment: sha256.Sum256([]byte("promised"))}}
	snapshot := (&parts{}).changesTo(split(&table.Snapshot{Settings: settings.Practice()}))
	for name, message := range map[string]*down{"snapshot": {Update: snapshot}, "nonce": {Nonce: "chosen later"}} {
		if v.hear(message) == nil || v.confirmed != nil || v.code != "" {
			t.Errorf("the %s was believed", name)
		}
	}
}

func TestAPinnedTerminalRefusesAnotherKey(t *testing.T) {
	onEitherServer(t, func(r *room) {
		config := r.paired(books.PlayerPost, 1)
		config.Pin.Signer = Name(newKey())
		terminal := r.dial(config)
		r.status(terminal, "a mismatch", func(s Status) bool { return s.Mismatch && s.Problem == errOtherTable.Error() })
		r.refuses(terminal, r.chip(1, "red"), table.Unavailable, "no link")
	})
}

func TestARevokedTerminalIsCutOffAtOnce(t *testing.T) {
	onEitherServer(t, func(r *room) {
		config := r.paired(books.PlayerPost, 1)
		terminal := r.online(config)
		r.staff(table.Pair{Terminal: books.Terminal{Key: Name(config.Key)}, Revoke: true})
		if _, err := table.Send(r.Context(), terminal, r.chip(1, "red")); err == nil {
			r.Fatal("a revoked terminal placed a chip")
		}
		code := r.code(terminal)
		r.refuses(terminal, r.chip(1, "red"), table.Forbidden, "not paired")
		r.staked(1, 0)

		r.staff(atSeat(2, code))
		r.sees(terminal, "its new seat", func(s *table.Snapshot) bool { return s.Betting() && s.Seat(2) != nil })
		r.staff(table.Pair{Terminal: books.Terminal{Key: Name(config.Key), Name: "Wall", Post: books.BillboardPost}})
		r.sees(terminal, "its new post", func(s *table.Snapshot) bool { return s.Post == books.BillboardPost && len(s.Seats) == 0 })
	})
}

func TestTablesLiveSideBySideOnACluster(t *testing.T) {
	t.Parallel()
	where := newCluster(t, 1).where
	first := newRoom(t, where)
	second := newRoom(t, where, func(_ *room, s *settings.Settings) { s.Name = "Table 2" })
	config := second.newcomer()
	config.Route.Table = ""
	first.problem(first.dial(config), "several tables answer")

	config = second.newcomer()
	config.Route.Table = " table 2"
	terminal := second.dial(config)
	code := second.code(terminal)
	first.refuses(first.console, atSeat(1, code), table.Refused, "no terminal with that code")
	second.staff(atSeat(1, code))
	second.status(terminal, "online", isOnline)
	second.send(terminal, second.chip(1, "odd"))
	first.staked(1, 0)

	// Being paired with one table counts for nothing at the other.
	config.Route, config.Pin = first.host.Route(), first.host.Pin()
	first.code(first.dial(config))
}

func TestATerminalsFolder(t *testing.T) {
	dir, route := t.TempDir(), Route{Address: "127.0.0.1"}
	if _, err := OpenFolder(dir, Route{}, false); !errors.Is(err, ErrNoRoute) {
		t.Fatalf("with no route: %v", err)
	}
	folder := must(OpenFolder(dir, route, false))
	first := folder.Config()
	if err := errors.Join(first.Keep(Pin{"ab", "cd"}), folder.Close()); err != nil {
		t.Fatal(err)
	}
	folder = must(OpenFolder(dir, Route{}, true))
	folder.Close()
	if c := folder.Config(); c.Pin != (Pin{}) || c.Route != route || !c.Key.Equal(first.Key) {
		t.Errorf("after forgetting: pin %v, route %v", c.Pin, c.Route)
	}
	path := filepath.Join(dir, TerminalFile)
	if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 {
		t.Errorf("the key's file has mode %v", mode)
	}
	if err := os.Truncate(path, 20); err != nil {
		t.Fatal(err)
	}
	if _, err := OpenFolder(dir, route, false); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a cut file: %v", err)
	}
}
