/* A program that waits for a key gets Enter at once. */
#pragma once
#define _INC_CONIO /* This keeps MinGW's own header out. */
static int getch(void) { return 13; }
static int _getch(void) { return 13; }
static int getche(void) { return 13; }
static int _getche(void) { return 13; }
static void clrscr(void) {}
