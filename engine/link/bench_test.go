package link

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
)

// stadium is a live table with its real limits on rates, a signed-in console
// terminal, and a terminal with a screen at every seat.
type stadium struct {
	*room
	terminals []*Terminal
}

func newStadium(b *testing.B, n int) stadium {
	s := stadium{room: newRoom(b, loopback, seats(n))}
	var configs []Config
	for seat := range books.SeatNumber(n) {
		s.buyIn(seat + 1)
		configs = append(configs, s.paired(books.PlayerPost, seat+1))
	}
	for _, config := range configs {
		s.terminals = append(s.terminals, s.online(config))
	}
	console := s.online(s.paired(books.ConsolePost, 0))
	s.send(console, table.SignIn{Credentials: supervisor})
	for _, terminal := range append(s.terminals, console) {
		go func() {
			for range terminal.Watch(b.Context()) {
			}
		}()
	}
	return s
}

// bet has each seat do something so many times, once a period, with the seats spread evenly.
func (s stadium) bet(times int, period time.Duration, do func(seat, turn int)) {
	var seats sync.WaitGroup
	start := time.Now()
	for seat := range s.terminals {
		seats.Go(func() {
			for turn := range times {
				time.Sleep(time.Until(start.Add(period*time.Duration(turn) + period*time.Duration(seat)/time.Duration(len(s.terminals)))))
				do(seat, turn)
			}
		})
	}
	seats.Wait()
}

// placer returns a function that places a seat's chip, on another position at each turn.
func (s stadium) placer() func(seat, turn int) {
	now := s.look()
	bets := now.Settings.Wheel.Bets()
	return func(seat, turn int) {
		chip := table.Place{Turn: now.Turn(books.SeatNumber(seat + 1)), Chips: rules.Slip{{Bet: bets[(seat+turn)%len(bets)], Amount: 100}}}
		if _, err := table.Send(s.Context(), s.terminals[seat], chip); err != nil {
			s.Error(err)
		}
	}
}

// pinger returns a function that makes a bare NATS request, over the seat's own connection to the table's.
func (s stadium) pinger() func(seat, turn int) {
	id, answers := s.host.Pin().TableID+"bare", make([]chan *nats.Msg, len(s.terminals))
	must(s.host.nats.Subscribe(talkSubject(id, "*", "*"), func(m *nats.Msg) { _ = m.Respond(m.Data) }))
	s.must(s.host.nats.Flush())
	for seat, t := range s.terminals {
		answers[seat] = make(chan *nats.Msg, 1)
		must(t.nats.ChanSubscribe(screenSubject(t.me.name, "bare"), answers[seat]))
		s.must(t.nats.Flush())
	}
	return func(seat, _ int) {
		t := s.terminals[seat]
		if err := t.nats.PublishRequest(talkSubject(id, t.me.name, "bare"), screenSubject(t.me.name, "bare"), []byte("chip")); err != nil {
			s.Error(err)
			return
		}
		<-answers[seat]
	}
}

type timings struct {
	sync.Mutex
	all []time.Duration
}

func (t *timings) add(since time.Time) {
	took := time.Since(since)
	t.Lock()
	defer t.Unlock()
	t.all = append(t.all, took)
}

func (t *timings) milliseconds(percentile int) float64 {
	slices.Sort(t.all)
	return t.all[(len(t.all)-1)*percentile/100].Seconds() * 1000
}

// BenchmarkChipAt250Terminals has every seat place a chip each second, with a bare request between chips.
func BenchmarkChipAt250Terminals(b *testing.B) {
	s := newStadium(b, 250)
	place, ping := s.placer(), s.pinger()
	var chips, bare timings
	s.bet(20, 500*time.Millisecond, func(seat, turn int) {
		if start := time.Now(); (seat+turn)%2 == 0 {
			place(seat, turn)
			chips.add(start)
		} else {
			ping(seat, turn)
			bare.add(start)
		}
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(bare.milliseconds(50), "bare-p50-ms")
	b.ReportMetric(chips.milliseconds(50), "chip-p50-ms")
	b.ReportMetric(chips.milliseconds(99), "chip-p99-ms")
	b.ReportMetric(chips.milliseconds(50)/bare.milliseconds(50), "x-bare")
}

// BenchmarkResultAt250Terminals times from the croupier's spin, its commit
// included, until the last terminal has the ball; and from the landing until the last has checked the result.
func BenchmarkResultAt250Terminals(b *testing.B) {
	s := newStadium(b, 250)
	var spins, landings, bare timings
	ping := s.pinger()
	for range 5 {
		s.bet(10, 50*time.Millisecond, s.placer())
		round := s.look().Round
		s.reach(table.Reserved, new(timings), func() { s.staff(table.NoMoreBets{Round: round}) })
		s.reach(table.Spinning, &spins, func() { s.staff(table.Spin{Round: round}) })
		s.reach(table.Landed, &landings, func() { s.pass(8 * time.Second); s.look() })
		s.reach(table.Open, new(timings), func() { s.pass(8 * time.Second); s.look() })
		start := time.Now()
		s.bet(1, 0, ping)
		bare.add(start)
	}
	s.calm(s.terminals...)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spins.milliseconds(100), "spin-worst-ms")
	b.ReportMetric(landings.milliseconds(100), "result-worst-ms")
	b.ReportMetric(landings.milliseconds(50)/bare.milliseconds(50), "x-250-bare")
}

// reach times from an event until every terminal shows a phase.
func (s stadium) reach(phase table.Phase, into *timings, event func()) {
	ctx, stop := context.WithTimeout(s.Context(), long)
	defer stop()
	var all sync.WaitGroup
	for _, terminal := range s.terminals {
		snapshots := terminal.Watch(ctx)
		all.Go(func() {
			for snapshot := range snapshots {
				if snapshot.Phase == phase {
					return
				}
			}
			s.Errorf("a terminal never showed %s", phase)
		})
	}
	start := time.Now()
	event()
	all.Wait()
	into.add(start)
}

// BenchmarkTrafficBySeats plays the same round of ten chips a seat at 25 seats and at 250.
func BenchmarkTrafficBySeats(b *testing.B) {
	perSeat := func(n int) float64 {
		s := newStadium(b, n)
		before := s.host.nats.Stats()
		s.bet(10, 300*time.Millisecond, s.placer())
		s.finish()
		s.calm(s.terminals...)
		after := s.host.nats.Stats()
		return float64(after.InBytes+after.OutBytes-before.InBytes-before.OutBytes) / float64(n)
	}
	few, many := perSeat(25), perSeat(250)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(many, "bytes/seat/round")
	b.ReportMetric(many/few, "x-25-seats")
}

// BenchmarkLostLink times how long a terminal takes to say that a silent network has failed.
func BenchmarkLostLink(b *testing.B) {
	r := newRoom(b, loopback)
	config := r.paired(books.PlayerPost, 1)
	config.Patience = 0
	cable := r.cable(&config)
	terminal := r.dial(config)
	var notices timings
	for i := range 4 {
		r.status(terminal, "online", isOnline)
		time.Sleep(pingEvery + time.Duration(i)*pingEvery/4 + time.Millisecond)
		start := time.Now()
		cable.down.Store(true)
		r.sees(terminal, "the link lost", isOffline)
		notices.add(start)
		cable.mend()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(notices.milliseconds(100), "worst-ms")
}
