// Package guessgames holds what its five game engines share.
package guessgames
