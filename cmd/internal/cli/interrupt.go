package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Interruptible returns a context that ends at Ctrl-C, SIGTERM or one of the other signals.
func Interruptible(others ...os.Signal) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), append(others, os.Interrupt, syscall.SIGTERM)...)
}
