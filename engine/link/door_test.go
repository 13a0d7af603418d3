package link

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"roulette/engine/books"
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

func TestAClusterThatAsksForCredentials(t *testing.T) {
	t.Parallel()
	operator, account, accounts := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), &server.MemAccResolver{}
	if err := accounts.Store(must(account.PublicKey()), must(jwt.NewAccountClaims(must(account.PublicKey())).Encode(operator))); err != nil {
		t.Fatal(err)
	}
	// Each is confined to the subjects that the manual lists for it.
	credentials := func(publish, subscribe []string) []byte {
		user := must(nkeys.CreateUser())
		claims := jwt.NewUserClaims(must(user.PublicKey()))
		claims.Pub.Allow, claims.Sub.Allow = publish, subscribe
		return must(jwt.FormatUserConfig(must(claims.Encode(account)), must(user.Seed())))
	}
	toTables, toScreens := []string{"roulette.find.*", "roulette.table.>"}, []string{"roulette.screen.*.*"}
	where := newCluster(t, 1, func(o *server.Options) {
		o.TrustedKeys, o.AccountResolver = []string{must(operator.PublicKey())}, accounts
	}).where
	where.Credentials = "table.creds"
	r := newRoom(t, where, func(r *room, _ *settings.Settings) {
		r.must(os.WriteFile(filepath.Join(r.dir, where.Credentials), credentials(toScreens, toTables), 0o600))
	})

	config := r.paired(books.PlayerPost, 1)
	config.Route.Credentials = ""
	r.problem(r.dial(config), "Authorization")
	config = r.newcomer()
	config.Route.Credentials = filepath.Join(t.TempDir(), "terminal.creds")
	r.must(os.WriteFile(config.Route.Credentials, credentials(toTables, toScreens), 0o600))
	terminal := r.dial(config)
	r.staff(atSeat(1, r.code(terminal)))
	r.status(terminal, "online", isOnline)
	r.send(terminal, r.chip(1, "17"))
}
