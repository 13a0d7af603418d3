package link

import (
	"bytes"
	"crypto/rand"
	"errors"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/table"
)

func packed(command table.Command) *request {
	return must(pack(table.Request{Key: table.NewKey(), Command: command}))
}

func TestATerminalActsForAndSeesOnlyItsOwnSeat(t *testing.T) {
	onEitherServer(t, func(r *room) {
		first, second, billboard := r.seat(1), r.seat(2), r.online(r.paired(books.BillboardPost, 0))
		r.send(first, r.chip(1, "17"))
		r.send(second, r.chip(2, "red"))
		r.refuses(first, r.chip(2, "17"), table.Forbidden, "seat 2")
		r.refuses(first, table.Clear{Turn: r.look().Turn(2)}, table.Forbidden, "seat 2")
		r.refuses(first, table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 100}, table.Forbidden, "only staff")
		r.refuses(first, table.SignIn{Credentials: supervisor}, table.Forbidden, "only staff")
		r.refuses(billboard, r.chip(1, "17"), table.Forbidden, "seat 1")
		round := r.finish().Number
		r.refuses(first, table.Recall{Round: round, Seat: 2}, table.Forbidden, "seat 2")

		ended := func(s *table.Snapshot) bool { return s.Last != nil }
		if s := r.sees(first, "the result", ended); len(s.Seats) != 1 || s.Seat(1) == nil || len(s.Last.Plays) != 1 || s.Desk != nil || s.Roster != nil {
			r.Errorf("seat 1 sees %+v", s)
		}
		if s := r.sees(billboard, "the result", ended); len(s.Seats)+len(s.Last.Plays) != 0 {
			r.Errorf("the billboard sees %+v", s)
		}
	})
}

func TestAnUnpairedTerminalCanDoNothing(t *testing.T) {
	onEitherServer(t, func(r *room) {
		g := r.rogue(r.newcomer())
		for _, command := range []table.Command{r.chip(1, "17"), table.SignIn{Credentials: supervisor}, table.Recall{Limit: 1}} {
			if err := g.ask(packed(command)); table.CodeOf(err) != table.Forbidden {
				r.Errorf("%T: %v", command, err)
			}
		}
		r.finish()
		r.must(send(g.channel, &up{Ping: 1}))
		g.until(func(m *down) bool {
			if m.Update != nil {
				r.Error("it was shown the table")
			}
			return m.Pong == 1
		})
	})
}

func TestATerminalCannotClaimAnothersKey(t *testing.T) {
	table, thief, victim := must(newIdentity(newKey())), must(newIdentity(newKey())), must(newIdentity(newKey()))
	borrowed := *thief
	borrowed.proof = victim.proof
	for name, claimant := range map[string]*identity{"its own proof": thief, "a recorded proof": &borrowed} {
		near, far := must(newHandshake(claimant, "t", true)), must(newHandshake(table, "t", false))
		if _, _, err := near.readGreeting(must(far.greet(must(near.hello()), "nonce"))); err != nil {
			t.Fatal(err)
		}
		introduction, _, _ := near.introduce(true)
		if _, _, err := far.readIntroduction(introduction, victim.name); err == nil {
			t.Errorf("admitted with %s", name)
		}
	}
}

func TestTheOwnServerConfinesATerminalToItsSubjects(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	victim, denied := r.paired(books.PlayerPost, 1), make(chan error, 8)
	nosy := r.tenant(newKey(), nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { denied <- err }))
	for _, subject := range []string{">", screenSubject(Name(victim.Key), "*"), talkSubject("*", "*", "*")} {
		must(nosy.SubscribeSync(subject))
	}
	for _, subject := range []string{screenSubject(Name(victim.Key), "v"), helloSubject(r.host.Pin().TableID, Name(victim.Key), "v")} {
		r.must(nosy.Publish(subject, nil))
	}
	r.eventually("five refusals", func() bool { return len(denied) == 5 })
	for range 5 {
		if err := <-denied; !errors.Is(err, nats.ErrPermissionViolation) {
			t.Error(err)
		}
	}
	if err := nosy.Publish("any", make([]byte, MaxMessage+1)); !errors.Is(err, nats.ErrMaxPayload) {
		t.Errorf("a large message: %v", err)
	}
}

func TestNothingIsSpokenWithoutTLS(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	if conn, err := nats.Connect("nats://"+r.host.Route().Address, nats.Timeout(pingEvery)); err == nil {
		conn.Close()
		t.Error("the table's server took a plain connection")
	}
	config := r.newcomer()
	config.Route = Route{Cluster: startNode(t, &server.Options{}).ClientURL()}
	r.problem(r.dial(config), "secure connection not available")
	config.Route = Route{Cluster: newCluster(t, 1).where.URL}
	r.problem(r.dial(config), "certificate")
}

func TestASharedServerCanReadNothingAndReplayNothing(t *testing.T) {
	t.Parallel()
	r := newRoom(t, newCluster(t, 1).where)
	tap := r.tap()
	player, console := r.seat(1), r.online(r.paired(books.ConsolePost, 0))
	r.send(console, table.SignIn{Credentials: supervisor})
	// With no key, only the link stands between a recording and a second chip.
	_, err := player.Do(r.Context(), table.Request{Command: r.chip(1, "dozen1")})
	r.must(err)
	entries := r.look().Desk.Entries

	replay := func() {
		r.must(tap.Flush())
		for _, m := range tap.recording() {
			for _, secret := range []string{string(supervisor.PIN), supervisor.Name, "dozen1", string(r.look().Seal.Commitment)} {
				if bytes.Contains(m.Data, []byte(secret)) {
					t.Errorf("%s carried %q in the clear", m.Subject, secret)
				}
			}
			r.must(tap.Publish(m.Subject, m.Data))
			r.must(tap.Publish(m.Subject, append(bytes.Clone(m.Data), 0)))
		}
		r.must(tap.Flush())
	}
	r.eventually("both visits recorded", func() bool { return len(tap.recording()) >= 12 })
	replay()
	r.send(player, table.Summon{Seat: 1})
	r.send(console, table.StayAwake{})
	if r.shown(console).Desk == nil {
		t.Error("the recording ended the console's visit")
	}
	player.Close()
	console.Close()
	r.sees(r.console, "both gone", func(s *table.Snapshot) bool { return !s.Desk.Terminals[0].Online && !s.Desk.Terminals[1].Online })
	replay()
	r.seat(2) // Its hello follows the recording's.
	r.staked(1, 100)
	if s := r.look(); s.Desk.Entries != entries+1 || s.Desk.Terminals[0].Online || s.Desk.Terminals[1].Online {
		t.Errorf("the recording had an effect: %+v", s.Desk)
	}
}

func TestASignInDoesNotOutlastItsLink(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	config := r.paired(books.ConsolePost, 0)
	cable := r.cable(&config)
	console := r.online(config)
	if s := r.shown(console); s.Desk != nil || len(s.Seats) != 0 {
		t.Fatalf("a locked console sees %+v", s)
	}
	r.refuses(console, table.SignIn{Credentials: table.Credentials{Name: supervisor.Name, PIN: "0000"}}, table.Forbidden, "wrong PIN")
	r.send(console, table.SignIn{Credentials: supervisor})
	buyIn := table.Request{Key: table.NewKey(), Command: table.Cash{Movement: books.BuyIn, Seat: 3, Amount: 700}}
	first := must(console.Do(r.Context(), buyIn))

	cable.reset(true)
	if s := r.sees(console, "the link lost", func(s *table.Snapshot) bool { return s.Link.Offline }); s.Desk != nil {
		t.Error("an offline console shows the desk")
	}
	cable.mend()
	r.status(console, "online", isOnline)
	r.refuses(console, table.Pause{}, table.NeedsSignIn, "sign in")
	r.send(console, table.SignIn{Credentials: supervisor})
	if again := must(console.Do(r.Context(), buyIn)); again.Slips[0] != first.Slips[0] || r.look().Seat(3).Balance != 700 {
		t.Errorf("the retry gave %+v after %+v", again, first)
	}
}

func TestAnotherProtocolIsRefusedByName(t *testing.T) {
	t.Parallel()
	r := newRoom(t, newCluster(t, 1).where)
	key, other := newKey(), r.tenant(newKey())
	answers := must(other.SubscribeSync(screenSubject(Name(key), "v")))
	r.eventually("the table on the cluster", r.host.nats.IsConnected)
	r.must(r.host.nats.Flush())
	r.must(other.Publish(helloSubject(r.host.Pin().TableID, Name(key), "v"), []byte("roulette-link/2\nanything")))
	if answer := must(answers.NextMsg(long)); string(answer.Data) != protocolLine {
		t.Errorf("the table answered %q", answer.Data)
	}

	must(other.Subscribe(helloSubject("newer", "*", "*"), func(m *nats.Msg) {
		tokens := strings.Split(m.Subject, ".")
		_ = other.Publish(screenSubject(tokens[4], tokens[5]), []byte("roulette-link/2\n"))
	}))
	config := r.newcomer()
	config.Pin = Pin{"newer", Name(key)}
	r.problem(r.dial(config), `speaks "roulette-link/2" and this one "`+Protocol+`"`)
}

func TestALargeOrSenselessRequestIsRefused(t *testing.T) {
	onEitherServer(t, func(r *room) {
		terminal := r.seat(1)
		r.refuses(terminal, table.Cut{Seat: 1, Words: strings.Repeat("x", MaxMessage)}, table.Refused, "too large")
		r.send(terminal, r.chip(1, "17"))

		g := r.rogue(r.paired(books.PlayerPost, 2))
		for _, request := range []*request{{Name: "Win"}, {Name: "Place", Command: must(encoding.Marshal("a chip"))}} {
			if err := g.ask(request); table.CodeOf(err) != table.Refused {
				r.Errorf("%s: %v", request.Name, err)
			}
		}
		g.channel.maxOut = maxAnswer
		r.must(send(g.channel, &up{Request: packed(table.Cut{Seat: 2, Words: strings.Repeat("x", 3*MaxMessage)})}))
		g.until(func(m *down) bool { return m.Bye })
	})
}

func TestATerminalCannotKeepTheJournalBusy(t *testing.T) {
	onEitherServer(t, func(r *room) {
		config, chip := r.paired(books.PlayerPost, 1), r.chip(1, "17")
		g := r.rogue(config)
		for slot := 0; ; slot++ {
			err := g.ask(packed(table.SaveFavourite{Seat: 1, Slot: slot % books.Favourites, Slip: chip.Chips}))
			if err != nil && err.Error() == errTooFast.Message {
				break
			}
			if r.must(err); slot == 90 {
				r.Fatal("nothing limits its writes")
			}
		}
		r.must(g.ask(packed(chip)))
		spent := r.host.meters[Name(config.Key)]
		r.online(config)
		if r.host.meters[Name(config.Key)] != spent {
			r.Error("reconnecting renewed its allowance")
		}
	})
}

func TestAFloodEndsOnlyItsOwnVisit(t *testing.T) {
	onEitherServer(t, func(r *room) {
		honest, g := r.seat(1), r.rogue(r.paired(books.PlayerPost, 2))
		chip := r.chip(2, "red")
		r.must(g.ask(packed(chip)))
		r.eventually("the flood cut off", func() bool {
			for range 100 {
				_ = send(g.channel, &up{Request: packed(chip)}) // The server may have dropped it by now.
			}
			return !r.look().Desk.Terminals[1].Online
		})
		if staked := r.look().Seat(2).Slip.Total(); staked > 300*100 {
			r.Errorf("the flood placed %d chips", staked/100)
		}
		r.send(honest, r.chip(1, "17"))
	})
}

func TestTheOwnServerDropsAFloodFromAStranger(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	key, honest := newKey(), r.seat(1)
	stranger := r.tenant(key, nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	r.eventually("the stranger banned", func() bool {
		for range 50 {
			_ = stranger.Publish(helloSubject(r.host.Pin().TableID, Name(key), rand.Text()), []byte(protocolLine))
		}
		r.host.server.mu.Lock()
		defer r.host.server.mu.Unlock()
		return !r.host.server.banned[Name(key)].IsZero() && !stranger.IsConnected()
	})
	r.send(honest, r.chip(1, "17"))
}

func TestAPortInUseIsNamed(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	if _, err := Serve(r.table, settings.Terminals{Listen: r.where.Listen}, HostOptions{}); err == nil || !strings.Contains(err.Error(), r.where.Listen) {
		t.Errorf("got %v", err)
	}
}
