// Package consoletest gives tests a real terminal, on Linux.
package consoletest
