### A game in a web page.

## Progress and attempts

page-progress-newer = a newer version of this game has stored its own
page-progress-damaged = Your progress was damaged, so the game starts over
page-progress-not-kept = Your progress lasts only until you close this page: { $cause }
page-storage-refused = this browser refuses storage, or it is full
page-keeps-little = a web page keeps only progress and attempts
page-attempts-damaged = The record of your earlier attempts was damaged, so it starts over
page-attempts-none = There are no attempts to save yet. Play a level first.
page-attempts-saving = { $count ->
        [one] Saving { $count } attempt as { $name }, for you to give to the game's author
       *[other] Saving { $count } attempts as { $name }, for you to give to the game's author
    }
# What a level that cannot be read is called.
page-level = Level { $number }

## The page's own words, which are put into it in every language as it is exported

page-no-script = To play, save this file and open it in a web browser that runs JavaScript.
page-loading = Loading…
page-no-webgl = This game needs WebGL, which this browser does not have or has turned off. Turn on hardware acceleration in its settings, or open the game in another browser.
page-not-started = The game could not start in this browser ({ $error }).
page-reload = Reload the page to go on from the last level that you finished.
page-not-drawn = The browser has stopped drawing the game. { page-reload }
page-crashed = The game has stopped on a fault of its own. { page-reload }
page-close = Close
page-your-attempts = Your attempts
page-copy-attempts = Some sites stop a game from saving files. If your browser saved none, copy this text into a file called { $name }.
