package link

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
)

func isOffline(s *table.Snapshot) bool { return s.Link.Offline }

// insist repeats a request under its key until the table has answered it.
func (r *room) insist(c table.Client, request table.Request) (err error) {
	r.eventually("an answer", func() bool {
		_, err = c.Do(r.Context(), request)
		return table.CodeOf(err) != table.InDoubt && table.CodeOf(err) != table.Unavailable
	})
	return err
}

func keyed(command table.Command) table.Request {
	return table.Request{Key: table.NewKey(), Command: command}
}

func (r *room) calm(terminals ...*Terminal) {
	r.Helper()
	now := r.look()
	for _, terminal := range terminals {
		s := r.sees(terminal, "the present round", func(s *table.Snapshot) bool { return !s.Link.Offline && s.Ticket() == now.Ticket() })
		if s.Link.Alarm != "" {
			r.Errorf("a false alarm: %s", s.Link.Alarm)
		}
	}
}

func TestAChipShowsAtOnceAndARetryPlacesItOnce(t *testing.T) {
	for _, lost := range []string{"request", "answer"} {
		t.Run(lost, func(t *testing.T) {
			t.Parallel()
			r := newRoom(t, loopback)
			config := r.paired(books.PlayerPost, 1)
			cable := r.cable(&config)
			terminal := r.online(config)
			cable.up.Store(lost == "request")
			cable.down.Store(true)

			chip, outcome := keyed(r.chip(1, "17")), make(chan error)
			go func() {
				_, err := terminal.Do(r.Context(), chip)
				outcome <- err
			}()
			s := r.sees(terminal, "the chip", func(s *table.Snapshot) bool { return len(s.Seat(1).Slip) > 0 })
			if seat := s.Seat(1); seat.Unconfirmed.Total() != 100 || seat.Available != 49_900 {
				t.Fatalf("on its way, the chip shows as %+v", seat)
			}
			if lost == "answer" {
				r.sees(r.console, "the chip at the table", func(s *table.Snapshot) bool { return len(s.Seat(1).Slip) > 0 })
			}
			cable.mend()
			if err := <-outcome; table.CodeOf(err) != table.InDoubt {
				t.Fatalf("got %v, want a doubt", err)
			}
			r.must(r.insist(terminal, chip))
			r.staked(1, 100)
			if seat := r.shown(terminal).Seat(1); seat.Slip.Total() != 100 || len(seat.Unconfirmed) != 0 {
				t.Errorf("confirmed, the chip shows as %+v", seat)
			}
		})
	}
}

func TestASilentLinkIsNoticedAndItsBetsStand(t *testing.T) {
	for _, way := range []string{"up", "down"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			r := newRoom(t, loopback, func(r *room, _ *settings.Settings) { r.options.Patience = 0 })
			config := r.paired(books.PlayerPost, 1)
			config.Patience = 0
			cable := r.cable(&config)
			terminal := r.online(config)
			r.must(r.insist(terminal, keyed(r.chip(1, "red"))))
			map[string]func(bool){"up": cable.up.Store, "down": cable.down.Store}[way](true)

			if s := r.sees(terminal, "the link lost", isOffline); s.Betting() {
				t.Error("an offline terminal invites bets")
			}
			r.refuses(terminal, r.chip(1, "17"), table.Unavailable, "no link")
			r.sees(r.console, "the terminal gone", func(s *table.Snapshot) bool { return !s.Desk.Terminals[0].Online })
			played := r.finish()
			r.finish()
			cable.mend()

			s := r.sees(terminal, "what happened", func(s *table.Snapshot) bool { return s.Seat(1).Notice.Text != "" })
			if seat := s.Seat(1); !strings.Contains(seat.Notice.Text, "round 1 came "+played.Pocket.Call()) || seat.Balance != 49_900+played.Play(1).Return {
				t.Errorf("on its return it shows %+v", seat)
			}
			r.calm(terminal)
		})
	}
}

func TestOnlyTheTablesClockClosesBetting(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback, func(_ *room, s *settings.Settings) { s.Pace.Timer, s.Pace.BettingSeconds = true, 240 })
	terminal := r.seat(1)
	chip := r.chip(1, "17")
	r.send(terminal, chip)
	// The table's clock is hours ahead of this one.
	s := r.shown(terminal)
	if left := s.Until.Sub(s.Now); left > 241*time.Second || left < 240*time.Second-2*long {
		t.Errorf("the countdown shows %v", left)
	}
	r.pass(240 * time.Second)
	r.refuses(terminal, chip, table.Late, "no more bets")
	r.staked(1, 100)
}

func TestATableRestartNeedsNoOneAtATerminal(t *testing.T) {
	onEitherServer(t, func(r *room) {
		terminal := r.seat(1)
		restart := func(words string) {
			r.Helper()
			r.stop()
			r.sees(terminal, "the link lost", isOffline)
			r.start()
			s := r.sees(terminal, words, func(s *table.Snapshot) bool { return s.Betting() && strings.Contains(s.Notice.Text, words) })
			if seat := s.Seat(1); len(seat.Slip) != 0 || seat.Available != 50_000 {
				r.Errorf("after the restart it shows %+v", seat)
			}
			r.calm(terminal)
		}
		chip := keyed(r.chip(1, "17"))
		r.must(r.insist(terminal, chip))
		restart("handed back")
		if err := r.insist(terminal, chip); table.CodeOf(err) != table.Late {
			r.Errorf("a retry from before the restart: %v", err)
		}

		r.send(terminal, r.chip(1, "17"))
		r.staff(table.NoMoreBets{Round: 1})
		r.sees(terminal, "no more bets", func(s *table.Snapshot) bool { return s.Phase == table.Reserved })
		restart("stakes were returned")
		r.send(terminal, r.chip(1, "17"))
		r.finish()
		r.calm(terminal)
		r.audit()
	})
}

func TestAClusterLosesANodeDuringBetting(t *testing.T) {
	t.Parallel()
	const players, chips = 6, 20
	c := newCluster(t, 3)
	r := newRoom(t, c.where, func(r *room, _ *settings.Settings) { r.options = HostOptions{Unmetered: true} })
	var terminals []*Terminal
	for n := range books.SeatNumber(players) {
		if n >= 2 {
			r.buyIn(n + 1)
		}
		config := r.paired(books.PlayerPost, n+1)
		config.Patience = 0
		config.Route.Cluster = c.nodes[n%3].ClientURL() // It learns of the others from this one.
		terminals = append(terminals, r.online(config))
		r.eventually("the whole cluster known", func() bool { return len(terminals[n].nats.Servers()) == 3 })
	}
	var betting, halfway sync.WaitGroup
	halfway.Add(players)
	for i, terminal := range terminals {
		chip := r.chip(books.SeatNumber(i+1), "red")
		betting.Go(func() {
			for placed := range chips {
				if placed == chips/4 {
					halfway.Done()
				}
				if err := r.insist(terminal, keyed(chip)); err != nil {
					t.Error(err)
				}
				time.Sleep(20 * time.Millisecond)
			}
		})
	}
	halfway.Wait()
	c.nodes[slices.IndexFunc(c.nodes, func(node *server.Server) bool { return node.ID() == r.host.nats.ConnectedServerId() })].Shutdown()
	betting.Wait()

	round := r.finish()
	if stake, _ := round.Totals(); stake != money.Amount(players*chips*100) {
		t.Errorf("%d was staked, want %d chips of 100", stake, players*chips)
	}
	r.calm(terminals...)
	r.audit()
}
