package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
)

func TestLeavingWithAnyLargeSumNeedsASupervisor(t *testing.T) {
	r := newRoom(t, nil)
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: money.Max, Reason: "the most there is"})
	leave := table.Cash{Movement: books.Leave, Seat: 1, Amount: money.Max + 50_000}
	r.refuses(r.signIn(croupier, staff.Croupier), leave, table.NeedsSupervisor, "over €2,000")
}

func TestDemotionWhileAPINIsCheckedHolds(t *testing.T) {
	r := newRoom(t, nil)
	other := table.Credentials{Name: "Supervisor B", PIN: "8642"}
	console := r.signIn(other, staff.Supervisor)
	r.send(console, table.SignOut{})
	tried := make(chan struct{})
	go func() {
		defer close(tried)
		_, _ = table.Send(t.Context(), console, table.SignIn{Credentials: other}) // It may come first or be refused.
	}()
	time.Sleep(5 * time.Millisecond) // Any order must hold; this makes the middle of the hashing likely.
	r.staff(table.Appoint{Name: other.Name, Role: staff.Croupier})
	<-tried
	if desk := r.view(console).Desk; desk != nil && desk.User.Role != staff.Croupier {
		t.Fatalf("the console is worked by %+v", desk.User)
	}
}

func TestSettingsThatWaitAreJournaledWithEveryoneWhoChangedThem(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	console := r.signIn(croupier, staff.Croupier)
	r.bet(1, "red", 100)
	s := r.look().Settings.Clone()
	s.Limits.Round++
	r.staff(table.Configure{Settings: s})
	for range 2 {
		s.Pace.ResultSeconds--
		r.send(console, table.Configure{Settings: s})
	}
	r.comes(1)
	events := r.staff(table.Events{Page: table.Page{Limit: 5}}).Events
	if i := slices.IndexFunc(events, func(e table.Event) bool { return e.Kind == "settings" }); i < 0 || events[i].Actor != "Supervisor A, Croupier A" {
		t.Fatalf("the log is %+v", events)
	}
}

// A terminal's settings have not been through the file's reader.
func TestSettingsThatCouldNotBeReadBackAreRefused(t *testing.T) {
	r := newRoom(t, nil)
	for words, edit := range map[string]func(*settings.Settings){
		"no such wheel": func(s *settings.Settings) {
			s.Wheel, s.Devices = 9, []settings.Device{{Name: "Ring", Protocol: settings.Adalight, Port: "/dev/a"}}
		},
		"terminals.listen":      func(s *settings.Settings) { s.Terminals.Listen = "\xff" },
		"terminals.url":         func(s *settings.Settings) { s.Terminals.URL = strings.Repeat("n", 1<<16) },
		"terminals.credentials": func(s *settings.Settings) { s.Terminals.Credentials = "a\xff" },
		"terminals.ca":          func(s *settings.Settings) { s.Terminals.CA = "a\x00" },
	} {
		s := r.look().Settings.Clone()
		edit(s)
		r.refuses(r.console, table.Configure{Settings: s}, table.Refused, words)
	}
}
