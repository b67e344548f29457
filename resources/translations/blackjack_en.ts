<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n other player(s).</source>
        <translation>
            <numerusform>With %n other player.</numerusform>
            <numerusform>With %n other players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n winning hand(s)</source>
        <translation>
            <numerusform>%n winning hand</numerusform>
            <numerusform>%n winning hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n hand</numerusform>
            <numerusform>%n hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n more star(s) in the career for “{prize}”.</source>
        <translation>
            <numerusform>Earn %n more star in the career for “{prize}”.</numerusform>
            <numerusform>Earn %n more stars in the career for “{prize}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n deck(s), start at {count}. Bet and play by the running count.</source>
        <translation>
            <numerusform>With %n deck, start at {count}. Bet and play by the running count.</numerusform>
            <numerusform>With %n decks, start at {count}. Bet and play by the running count.</numerusform>
        </translation>
    </message>
</context>
</TS>
