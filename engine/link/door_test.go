package link

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"testing"

	"roulette/engine/settings"
	"roulette/engine/table"
)

func TestTheDoorFollowsTheSettings(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	r.host.Close()
	ctx, stop := context.WithCancel(t.Context())
	var following sync.WaitGroup
	following.Go(func() { Follow(ctx, r.table, r.options) })
	defer following.Wait()
	defer stop()
	set := func(where settings.Terminals) {
		s := r.look().Settings.Clone()
		s.Terminals = where
		r.staff(table.Configure{Settings: s})
	}
	if _, err := Beside(r.dir); r.look().Settings.Terminals.Enabled || !errors.Is(err, ErrNotServing) {
		t.Fatalf("a new table is open to terminals: %v", err)
	}

	squatter := must(net.Listen("tcp", "127.0.0.1:0"))
	address := squatter.Addr().String()
	set(settings.Terminals{Enabled: true, Listen: address})
	r.sees(r.console, "a warning", func(s *table.Snapshot) bool { return strings.Contains(strings.Join(s.Desk.Warnings, ""), address) })
	squatter.Close()
	r.sees(r.console, "the door open", func(s *table.Snapshot) bool { return s.Desk.Door == table.Door{Address: address} })

	var config Config
	r.eventually("the way in", func() bool {
		var err error
		config, err = Beside(r.dir)
		return err == nil
	})
	config.Patience = long
	command := r.online(config)
	r.refuses(command, table.Pause{}, table.NeedsSignIn, "sign in")

	set(settings.Terminals{Listen: address})
	r.sees(r.console, "the door shut", func(s *table.Snapshot) bool { return s.Desk.Door == table.Door{} })
	r.sees(command, "the link lost", isOffline)
}
