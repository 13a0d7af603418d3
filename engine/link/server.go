package link

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"roulette/engine/books"
)

// A connection that sends more than this in a second is dropped, and its key kept out for a while.
const (
	floodMessages = 500
	floodBytes    = 1 << 20
	floodBan      = 10 * time.Second
)

// ownServer is the NATS server inside a table's process.
type ownServer struct {
	*server.Server
	token string // of the table's own connection
	log   *slog.Logger

	mu     sync.Mutex
	banned map[string]time.Time // by key, until when
}

func startServer(listen string, me *identity, log *slog.Logger) (*ownServer, error) {
	// The server would only log why it cannot listen, so find out first. This also picks a port for 0.
	trial, err := net.Listen("tcp", listen)
	if err != nil {
		return nil, err
	}
	address := trial.Addr().(*net.TCPAddr)
	if err := trial.Close(); err != nil {
		return nil, err
	}
	s := &ownServer{token: rand.Text(), log: log, banned: map[string]time.Time{}}
	s.Server, err = server.NewServer(&server.Options{
		Host: address.IP.String(), Port: address.Port, NoSigs: true, NoLog: true, NoSystemAccount: true, NoHeaderSupport: true,
		TLSConfig: &tls.Config{
			MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{me.certificate}, ClientAuth: tls.RequireAnyClientCert,
		},
		TLSHandshakeFirst: true, TLSTimeout: 10, CustomClientAuthentication: s,
		MaxPayload: MaxMessage, MaxConn: 2 * books.MaxTerminals,
		NoFastProducerStall: true, // A terminal that stops reading must not hold up what the table sends to others.
		PingInterval:        10 * time.Second,
	})
	if err != nil {
		return nil, err
	}
	s.Start()
	if !s.ReadyForConnections(30 * time.Second) {
		s.Shutdown()
		return nil, errors.New("the server did not start on " + listen)
	}
	return s, nil
}

func (s *ownServer) connect(options ...nats.Option) (*nats.Conn, error) {
	return nats.Connect("", append(options, nats.InProcessServer(s), nats.Token(s.token), nats.MaxReconnects(-1),
		nats.ReconnectWait(retryEvery), nats.ReconnectBufSize(-1), nats.Timeout(30*time.Second))...)
}

// Check implements server.Authentication. Anyone may connect in order to be
// paired, but only to the subjects of the key in their certificate.
func (s *ownServer) Check(c server.ClientAuthentication) bool {
	if subtle.ConstantTimeCompare([]byte(c.GetOpts().Token), []byte(s.token)) == 1 {
		return true
	}
	key := peerName(c.GetTLSConnectionState())
	s.mu.Lock()
	_, banned := s.banned[key]
	s.mu.Unlock()
	if key == "" || banned {
		return false
	}
	c.GetOpts().Name = key // for police
	c.RegisterUser(&server.User{Username: key, Permissions: &server.Permissions{
		Publish:   &server.SubjectPermission{Allow: []string{findSubject(key), helloSubject("*", key, "*"), talkSubject("*", key, "*")}},
		Subscribe: &server.SubjectPermission{Allow: []string{screenSubject(key, "*")}},
	}})
	return true
}

// maxSubscriptions is several times what a terminal needs.
const maxSubscriptions = 16

// police drops connections that flood the server, until ctx ends. NATS itself limits no rate.
func (s *ownServer) police(ctx context.Context) {
	ticks := time.NewTicker(time.Second)
	defer ticks.Stop()
	before, then := map[uint64]*server.ConnInfo{}, time.Now()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
		report, err := s.Connz(&server.ConnzOptions{Limit: 2 * books.MaxTerminals})
		if err != nil {
			continue
		}
		now, seen := time.Now(), make(map[uint64]*server.ConnInfo, len(report.Conns))
		seconds := max(1, int64(now.Sub(then).Round(time.Second).Seconds()))
		for _, c := range report.Conns {
			messages, bytes := c.InMsgs, c.InBytes
			if last := before[c.Cid]; last != nil {
				messages, bytes = messages-last.InMsgs, bytes-last.InBytes
			}
			seen[c.Cid] = c
			// Only the table's own connection, inside this process, is without TLS.
			if c.TLSVersion != "" && (messages > floodMessages*seconds || bytes > floodBytes*seconds || c.NumSubs > maxSubscriptions) {
				s.ban(c, now)
			}
		}
		s.pardon(now)
		before, then = seen, now
	}
}

func (s *ownServer) ban(c *server.ConnInfo, now time.Time) {
	s.mu.Lock()
	s.banned[c.Name] = now.Add(floodBan)
	s.mu.Unlock()
	if s.DisconnectClientByID(c.Cid) == nil {
		s.log.Warn("dropped a terminal that sent too much", "address", c.IP)
	}
}

func (s *ownServer) pardon(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, until := range s.banned {
		if now.After(until) {
			delete(s.banned, key)
		}
	}
}
