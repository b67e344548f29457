<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>{name}&apos;s bet</source>
        <translation>Mise de {name}</translation>
    </message>
    <message>
        <source>{name} is out of chips. Top up to play on.</source>
        <translation>{name} n’a plus de jetons. Une recave permet de continuer.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Stands on 17</source>
        <translation>Reste à 17</translation>
    </message>
    <message>
        <source>Hits soft 17</source>
        <translation>Tire à 17 souple</translation>
    </message>
    <message>
        <source>Chases to 16</source>
        <translation>Poursuit jusqu’à 16</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Any two</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Same rank</source>
        <translation>Même rang</translation>
    </message>
    <message>
        <source>Same value</source>
        <translation>Même valeur</translation>
    </message>
    <message>
        <source>Every bet</source>
        <translation>Toutes les mises</translation>
    </message>
    <message>
        <source>Original bets only</source>
        <translation>Mises initiales seules</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Une à une</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tardif</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Anticipé</translation>
    </message>
    <message>
        <source>Early, no ace</source>
        <translation>Anticipé, sauf as</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Le sabot</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Jeux de cartes</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Le croupier</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Croupier</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>Cards gone</source>
        <translation>Cartes sorties</translation>
    </message>
    <message>
        <source>Tap in your cards and the dealer&apos;s, and any others that have gone.</source>
        <translation>Touchez vos cartes, celle du croupier, et les autres cartes déjà sorties.</translation>
    </message>
    <message>
        <source>Penetration (dealt before a shuffle)</source>
        <translation>Pénétration (part distribuée)</translation>
    </message>
    <message>
        <source>Takes a hole card</source>
        <translation>Prend une carte cachée</translation>
    </message>
    <message>
        <source>Checks for blackjack first</source>
        <translation>Vérifie d’abord son blackjack</translation>
    </message>
    <message>
        <source>Unchecked blackjack takes</source>
        <translation>Un blackjack non vérifié prend</translation>
    </message>
    <message>
        <source>Plays with no hand left to beat</source>
        <translation>Joue même sans main à battre</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Le blackjack paie</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Most hands after splits</source>
        <translation>Mains au plus après séparation</translation>
    </message>
    <message>
        <source>Split hands are dealt</source>
        <translation>Mains séparées servies</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doubler après séparation</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Tirer sur les as séparés</translation>
    </message>
    <message>
        <source>Double split aces</source>
        <translation>Doubler les as séparés</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Reséparer les as</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>When to surrender</source>
        <translation>Moment de l’abandon</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Stand automatically on 21</source>
        <translation>Rester d’office à 21</translation>
    </message>
    <message>
        <source>Party rules</source>
        <translation>Règles de fête</translation>
    </message>
    <message>
        <source>Cards that win at once (Charlie)</source>
        <translation>Cartes pour gagner (Charlie)</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Chips and seats</source>
        <translation>Jetons et places</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>Mise minimale</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Mise maximale</translation>
    </message>
    <message>
        <source>Bankroll (chips at the start)</source>
        <translation>Bankroll (jetons au départ)</translation>
    </message>
    <message>
        <source>Saving resets everyone&apos;s chips at this table.</source>
        <translation>Enregistrer remet au départ les jetons de chacun à cette table.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Longest name</source>
        <translation>Longueur maximale des noms</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Table {number}</translation>
    </message>
    <message>
        <source>With no check first, a late surrender loses the whole bet to a blackjack.</source>
        <translation>Sans vérification préalable, un abandon tardif perd toute la mise contre un blackjack.</translation>
    </message>
    <message>
        <source>Set an amount</source>
        <translation>Choisir un montant</translation>
    </message>
    <message>
        <source>From {least} to {most}. Sitting out takes another player.</source>
        <translation>De {least} à {most}. Pour passer, il faut un autre joueur.</translation>
    </message>
    <message>
        <source>From {least} to {most}, or 0 to sit out</source>
        <translation>De {least} à {most}, ou 0 pour passer</translation>
    </message>
    <message>
        <source>From {least} to {most}</source>
        <translation>De {least} à {most}</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Not everyone keeps a seat</source>
        <translation>Tout le monde ne garde pas sa place</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>“{name}” leaves the list of tables. Its rounds stay in the statistics.</source>
        <translation>«&#xa0;{name}&#xa0;» quitte la liste des tables. Ses manches restent dans les statistiques.</translation>
    </message>
    <message>
        <source>Every finished hand, as a CSV file for a spreadsheet.</source>
        <translation>Toutes les mains terminées, dans un fichier CSV pour tableur.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Enregistré sous {path}</translation>
    </message>
    <message>
        <source>It is a database or one of the game&apos;s own files.</source>
        <translation>C’est une base de données ou un fichier du jeu.</translation>
    </message>
    <message>
        <source>Could not save {path}. {reason}</source>
        <translation>Impossible d’enregistrer {path}. {reason}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>{name}: rounds, grades and running profits are erased. Chips and drills are kept.</source>
        <translation>{name}&#xa0;: manches, notes et gains cumulés sont effacés. Les jetons et les exercices sont conservés.</translation>
    </message>
    <message>
        <source>Statistics reset</source>
        <translation>Statistiques réinitialisées</translation>
    </message>
    <message>
        <source>Reset statistics?</source>
        <translation>Réinitialiser les statistiques&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is erased, with their chips and statistics. Shared rounds stay, without the name.</source>
        <translation>{name} disparaît, avec ses jetons et ses statistiques. Les manches partagées restent, sans son nom.</translation>
    </message>
    <message>
        <source>The game night under way ends, since no other person is in it.</source>
        <translation>La soirée jeu en cours prend fin, car personne d’autre n’y joue.</translation>
    </message>
    <message>
        <source>Player deleted</source>
        <translation>Joueur supprimé</translation>
    </message>
    <message>
        <source>{name}: what was erased now remains only in the backups.</source>
        <translation>{name}&#xa0;: ce qui a été effacé ne subsiste que dans les sauvegardes.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Effacement en cours…</translation>
    </message>
    <message>
        <source>Giving the space back…</source>
        <translation>Libération de l’espace…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>Supprimer ce joueur&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone starts with {chips}. Your usual chips are not touched.</source>
        <translation>Chacun commence avec {chips}. Vos jetons habituels ne sont pas touchés.</translation>
    </message>
    <message>
        <source>{limits}, rising to {most} in the last round</source>
        <translation>{limits}, puis jusqu’à {most} à la dernière manche</translation>
    </message>
    <message>
        <source>Tap everyone who plays.</source>
        <translation>Touchez le nom de chaque joueur.</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Finir la soirée</translation>
    </message>
    <message>
        <source>Scrap the night</source>
        <translation>Effacer la soirée</translation>
    </message>
    <message>
        <source>If you end it, the chips as they stand decide the winner. If you scrap it, nobody wins.</source>
        <translation>Si vous la finissez, les jetons actuels désignent le gagnant. Si vous l’effacez, personne ne gagne.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>End the night now?</source>
        <translation>Finir la soirée maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>Une sauvegarde est faite d’abord.</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s chips?</source>
        <translation>Remettre au départ les jetons de chacun&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this table?</source>
        <translation>Supprimer cette table&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, insurance for {chips}?</source>
        <translation>{name}, une assurance pour {chips}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, surrender before the dealer checks?</source>
        <translation>{name}, abandonner avant que le croupier vérifie&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, one more for Charlie?</source>
        <translation>{name}, une carte pour le Charlie&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, another card?</source>
        <translation>{name}, une autre carte&#xa0;?</translation>
    </message>
    <message>
        <source>This is practice: your own chips are safe.</source>
        <translation>C’est un entraînement&#xa0;: vos jetons ne risquent rien.</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Leçon {number} sur {count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation>Opération impossible</translation>
    </message>
    <message>
        <source>Cannot use the saved games</source>
        <translation>Parties enregistrées inaccessibles</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your round and your chips are saved. The details are in this file:</source>
        <translation>Votre manche et vos jetons sont enregistrés. Les détails sont dans ce fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Your ramp at this table bets the same at every count. Shape it in the bet planner.</source>
        <translation>À cette table, votre rampe mise autant à chaque compte. Modifiez-la dans le plan de mises.</translation>
    </message>
    <message>
        <source>Right! And now?</source>
        <translation>Juste&#xa0;! Et maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>What does your ramp bet?</source>
        <translation>Que mise votre rampe&#xa0;?</translation>
    </message>
    <message>
        <source>Looking for a good backup…</source>
        <translation>Recherche d’une sauvegarde intacte…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The damaged file will be set aside in the data folder, not deleted.</source>
        <translation>Le fichier endommagé sera mis de côté dans le dossier des données, pas supprimé.</translation>
    </message>
    <message>
        <source>The saved games are missing</source>
        <translation>Les parties enregistrées sont introuvables</translation>
    </message>
    <message>
        <source>Their file is no longer in the data folder.</source>
        <translation>Leur fichier n’est plus dans le dossier de données.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>The last good backup is from {date}.</source>
        <translation>La dernière sauvegarde intacte date du {date}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Il n’y a aucune sauvegarde intacte.</translation>
    </message>
    <message>
        <source>The saved games are damaged</source>
        <translation>Les parties enregistrées sont endommagées</translation>
    </message>
    <message>
        <source>Copying the saved games…</source>
        <translation>Copie des parties enregistrées…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Vérification de la sauvegarde…</translation>
    </message>
    <message>
        <source>A backup is made every ten minutes of play, and before a risky change. The game keeps its last {count} of each kind within {size} GB. It never removes yours, nor the last copy of any play that you have not erased.</source>
        <translation>Une sauvegarde est faite toutes les dix minutes de jeu, et avant un changement risqué. Le jeu garde ses {count} dernières de chaque type dans la limite de {size} Go. Il ne supprime jamais les vôtres, ni la dernière copie d’une partie que vous n’avez pas effacée.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation>Faite par vous</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à niveau</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message>
        <source>Before deleting</source>
        <translation>Avant une suppression</translation>
    </message>
    <message>
        <source>The copy is saved as {path}</source>
        <translation>La copie est enregistrée sous {path}</translation>
    </message>
    <message>
        <source>Players, chips and statistics go back to {date}. What is here now is backed up first.</source>
        <translation>Joueurs, jetons et statistiques reviennent au {date}. L’état actuel est d’abord sauvegardé.</translation>
    </message>
    <message>
        <source>Players, chips and statistics are replaced by those in “{name}”. What is here now is backed up first.</source>
        <translation>Joueurs, jetons et statistiques sont remplacés par ceux de «&#xa0;{name}&#xa0;». L’état actuel est d’abord sauvegardé.</translation>
    </message>
    <message>
        <source>The backup from {date} is deleted for good. The games in play do not change.</source>
        <translation>La sauvegarde du {date} sera supprimée définitivement. Les parties en cours ne changent pas.</translation>
    </message>
    <message>
        <source>Delete this backup?</source>
        <translation>Supprimer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>The copy&apos;s settings replace yours, except for the card server.</source>
        <translation>Les réglages de la copie remplacent les vôtres, sauf le serveur de cartes.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Profit {amount}</source>
        <translation>Gain {amount}</translation>
    </message>
    <message>
        <source>Cards left: {count}</source>
        <translation>Cartes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Non vues</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>{count} left · bust</source>
        <translation>{count} · saute</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>reste {count}</translation>
    </message>
    <message>
        <source>Your settings could not be read. See Home → Settings.</source>
        <translation>Vos réglages sont illisibles. Voir Accueil → Réglages.</translation>
    </message>
    <message>
        <source>The settings file could not be read. It is kept, unchanged, in the data folder as {name}</source>
        <translation>Le fichier des réglages est illisible. Il est conservé tel quel dans le dossier de données, sous le nom {name}</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Main protocol</source>
        <translation>Protocole principal</translation>
    </message>
    <message>
        <source>Built-in dealer</source>
        <translation>Croupier intégré</translation>
    </message>
    <message>
        <source>Waiting for the card server…</source>
        <translation>En attente du serveur de cartes…</translation>
    </message>
    <message>
        <source>It works. The server dealt: {card}.</source>
        <translation>Ça marche. Le serveur a donné&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Justesse</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Profit over time</source>
        <translation>Gain au fil du temps</translation>
    </message>
    <message>
        <source>Decisions: {unaided}</source>
        <translation>Décisions&#xa0;: {unaided}</translation>
    </message>
    <message>
        <source>Decisions: {unaided}, leaving out {hinted} made with a hint</source>
        <translation>Décisions&#xa0;: {unaided}, sans compter {hinted} avec conseil</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Justesse au fil du temps</translation>
    </message>
    <message>
        <source>Other wins</source>
        <translation>Autres gains</translation>
    </message>
    <message>
        <source>Chips over time</source>
        <translation>Jetons au fil du temps</translation>
    </message>
    <message>
        <source>The house&apos;s advantage</source>
        <translation>Avantage de la maison</translation>
    </message>
    <message>
        <source>Its advantage on side bets</source>
        <translation>Son avantage sur les paris annexes</translation>
    </message>
    <message>
        <source>Counting: bets and indices</source>
        <translation>Comptage&#xa0;: mises et indices</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Mistakes, hinted or not</source>
        <translation>Erreurs, même avec conseil</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Rounds: {count}</source>
        <translation>Manches&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Your round is as you left it.</source>
        <translation>Votre manche est telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>The server no longer had this shoe, so here is a new one.</source>
        <translation>Le serveur n’avait plus ce sabot&#xa0;: en voici un nouveau.</translation>
    </message>
    <message>
        <source>The built-in dealer has taken over.</source>
        <translation>Le croupier intégré a pris le relais.</translation>
    </message>
    <message>
        <source>hidden card</source>
        <translation>carte cachée</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Assurer</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Bust {total}</source>
        <translation>Sauté {total}</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>{total} souple</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>outcome</comment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Push</source>
        <comment>outcome</comment>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Lose</source>
        <comment>outcome</comment>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>outcome</comment>
        <translation>Sauté</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Les jetons</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>Approchez-vous de 21 plus que le croupier, sans le dépasser.</translation>
    </message>
    <message>
        <source>Picture cards count 10. An ace counts 11 if that fits (a soft hand), and otherwise 1.</source>
        <translation>Les figures valent 10. Un as vaut 11 si cela tient (une main souple), et sinon 1.</translation>
    </message>
    <message>
        <source>An ace and a ten-value card as your first two cards are a blackjack.</source>
        <translation>Un as et une carte valant 10 comme deux premières cartes font un blackjack.</translation>
    </message>
    <message>
        <source>Hit to take a card, or stand to keep your hand. Over 21, you bust and lose.</source>
        <translation>Tirez pour prendre une carte, ou restez pour garder votre main. Au-delà de 21, vous sautez et perdez.</translation>
    </message>
    <message>
        <source>At 21 you stand automatically.</source>
        <translation>À 21, vous restez d’office.</translation>
    </message>
    <message>
        <source>On a keyboard, Y or H hits, and N or S stands.</source>
        <translation>Au clavier, Y ou H pour tirer, N ou S pour rester.</translation>
    </message>
    <message>
        <source>You may double on any two cards.</source>
        <translation>Vous pouvez doubler sur deux cartes quelconques.</translation>
    </message>
    <message>
        <source>You may double on two cards that make 9, 10 or 11.</source>
        <translation>Vous pouvez doubler sur deux cartes qui font 9, 10 ou 11.</translation>
    </message>
    <message>
        <source>You may double on two cards that make 10 or 11.</source>
        <translation>Vous pouvez doubler sur deux cartes qui font 10 ou 11.</translation>
    </message>
    <message>
        <source>That holds after a split too.</source>
        <translation>Cela vaut aussi après une séparation.</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message>
        <source>A hand that reaches {count} cards without busting wins 1 to 1 at once, whatever its total.</source>
        <translation>Une main qui atteint {count} cartes sans sauter gagne aussitôt 1 pour 1, quel que soit son total.</translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats it.</source>
        <translation>Seul un blackjack du croupier la bat.</translation>
    </message>
    <message>
        <source>A soft 21 that is one card short is not stood for you.</source>
        <translation>Sur un 21 souple auquel il manque une carte, vous ne restez pas automatiquement.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>Pas après une séparation.</translation>
    </message>
    <message>
        <source>Stake the same bet again and take exactly one more card.</source>
        <translation>Misez une seconde fois la même somme et prenez une seule carte de plus.</translation>
    </message>
    <message>
        <source>Two cards of the same rank can become two hands, for the same bet again.</source>
        <translation>Deux cartes de même rang peuvent devenir deux mains, contre une seconde mise égale.</translation>
    </message>
    <message>
        <source>Two cards of the same value can become two hands, for the same bet again.</source>
        <translation>Deux cartes de même valeur peuvent devenir deux mains, contre une seconde mise égale.</translation>
    </message>
    <message>
        <source>Both hands get their second card at once.</source>
        <translation>Les deux mains reçoivent aussitôt leur deuxième carte.</translation>
    </message>
    <message>
        <source>Each hand gets its second card when its turn comes.</source>
        <translation>Chaque main reçoit sa deuxième carte quand vient son tour.</translation>
    </message>
    <message>
        <source>You may split again, up to {hands} hands.</source>
        <translation>Vous pouvez reséparer, jusqu’à {hands} mains.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Les as séparés reçoivent une seule carte chacun.</translation>
    </message>
    <message>
        <source>Split aces cannot be doubled.</source>
        <translation>On ne double pas sur des as séparés.</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>Les as ne se séparent qu’une fois.</translation>
    </message>
    <message>
        <source>21 on a split hand is not a blackjack.</source>
        <translation>21 sur une main séparée n’est pas un blackjack.</translation>
    </message>
    <message>
        <source>As your first decision, give up the hand for half your bet.</source>
        <translation>En première décision, abandonnez la main contre la moitié de votre mise.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose all of it.</source>
        <translation>Si le croupier a finalement un blackjack, vous la perdez quand même en entier.</translation>
    </message>
    <message>
        <source>As your first decision, give up the hand and lose only half your bet.</source>
        <translation>Comme première décision, renoncez à la main et ne perdez que la moitié de la mise.</translation>
    </message>
    <message>
        <source>This is late surrender: it comes after the dealer&apos;s check for a blackjack.</source>
        <translation>C’est l’abandon tardif (late surrender)&#xa0;: il vient après la vérification du croupier.</translation>
    </message>
    <message>
        <source>This is early surrender: it holds even against a dealer blackjack.</source>
        <translation>C’est l’abandon anticipé (early surrender)&#xa0;: il vaut même contre un blackjack du croupier.</translation>
    </message>
    <message>
        <source>When the dealer is about to check for one, you are asked first, and only then.</source>
        <translation>Quand le croupier va vérifier, la question vous est posée avant, et une seule fois.</translation>
    </message>
    <message>
        <source>It is not allowed against an ace.</source>
        <translation>Il est interdit contre un as.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a blackjack. It pays 2 to 1.</source>
        <translation>Quand le croupier montre un as, vous pouvez parier une demi-mise sur son blackjack. Elle paie 2 pour 1.</translation>
    </message>
    <message>
        <source>It is settled once everyone has played.</source>
        <translation>Elle est réglée quand tout le monde a joué.</translation>
    </message>
    <message>
        <source>Tap a small circle beside your bet, then a chip. Each takes up to as much as your bet.</source>
        <translation>Touchez un petit cercle à côté de votre mise, puis un jeton. Chacun accepte au plus le montant de votre mise.</translation>
    </message>
    <message>
        <source>They are decided by the deal, whatever then happens to your hand.</source>
        <translation>La donne en décide, quoi qu’il arrive ensuite à votre main.</translation>
    </message>
    <message>
        <source>Tap a circle&apos;s label for its odds with the cards that are left.</source>
        <translation>Touchez le nom d’un cercle pour voir ses chances avec les cartes restantes.</translation>
    </message>
    <message>
        <source>{hand} pays {ratio}.</source>
        <translation>{hand}&#xa0;: {ratio}.</translation>
    </message>
    <message>
        <source>The dealer draws on 16 or less, and stands on every 17.</source>
        <translation>Le croupier tire à 16 ou moins, et reste sur tous les 17.</translation>
    </message>
    <message>
        <source>The dealer draws on 16 or less, and on a soft 17.</source>
        <translation>Le croupier tire à 16 ou moins, et sur un 17 souple.</translation>
    </message>
    <message>
        <source>The dealer draws only while below 16 and behind the best hand.</source>
        <translation>Le croupier ne tire que s’il est sous 16 et derrière la meilleure main.</translation>
    </message>
    <message>
        <source>The dealer checks for a blackjack before anyone plays.</source>
        <translation>Le croupier vérifie s’il a un blackjack avant que quiconque joue.</translation>
    </message>
    <message>
        <source>Chips never run out: the table keeps each player&apos;s running profit.</source>
        <translation>Les jetons sont illimités&#xa0;: la table tient le compte des gains de chacun.</translation>
    </message>
    <message>
        <source>The shoe is the box that the cards are dealt from.</source>
        <translation>Le sabot est la boîte d’où sortent les cartes.</translation>
    </message>
    <message>
        <source>The next-card table counts the cards left in the shoe.</source>
        <translation>Le tableau de la prochaine carte compte les cartes qui restent dans le sabot.</translation>
    </message>
    <message>
        <source>The dealer plays on even when no hand is left to beat.</source>
        <translation>Le croupier joue même s’il ne reste aucune main à battre.</translation>
    </message>
    <message>
        <source>The dealer checks for a blackjack only at the end.</source>
        <translation>Le croupier ne vérifie s’il a un blackjack qu’à la fin.</translation>
    </message>
    <message>
        <source>There is no hole card: the dealer&apos;s second card comes when everyone has played.</source>
        <translation>Pas de carte cachée&#xa0;: le croupier tire sa deuxième carte quand tout le monde a joué.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your original bet: doubles and splits are returned, even bust.</source>
        <translation>Un blackjack du croupier ne prend que votre mise initiale&#xa0;: les mises doublées et séparées sont rendues, même sautées.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes doubles and splits too.</source>
        <translation>Un blackjack du croupier prend aussi les mises doublées et séparées.</translation>
    </message>
    <message>
        <source>You start with {chips}, and can top up when they run out.</source>
        <translation>Vous commencez avec {chips}, et pouvez vous recaver quand il n’en reste plus.</translation>
    </message>
    <message>
        <source>A win pays 1 to 1 and a blackjack {ratio}. Equal totals are a push: you keep your bet.</source>
        <translation>Un gain paie 1 pour 1 et un blackjack {ratio}. À totaux égaux, vous gardez votre mise.</translation>
    </message>
    <message>
        <source>{decks}, replaced between rounds once {share} % is dealt.</source>
        <translation>{decks}, avec un nouveau sabot entre deux manches dès que {share} % est distribué.</translation>
    </message>
    <message>
        <source>{decks}, shuffled before every round.</source>
        <translation>{decks}, avec un mélange avant chaque manche.</translation>
    </message>
    <message>
        <source>The next-card table counts the cards that you have not seen, the hidden one included.</source>
        <translation>Le tableau de la prochaine carte compte les cartes que vous n’avez pas vues, carte cachée comprise.</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>{amount} jeton</translation>
    </message>
    <message>
        <source>{amount} chips</source>
        <translation>{amount} jetons</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>“{name}”: separate names with commas. A name has no spaces.</source>
        <translation>«&#xa0;{name}&#xa0;»&#xa0;: séparez les noms par des virgules. Un nom n’a pas d’espace.</translation>
    </message>
    <message>
        <source>A name is missing. A name has 1 to {most} characters.</source>
        <translation>Il manque un nom. Un nom a de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>“{name}” is too long. At this table a name has 1 to {most} characters.</source>
        <translation>«&#xa0;{name}&#xa0;» est trop long. À cette table, un nom a de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>“{name}” has an invisible character. Type it again without it.</source>
        <translation>«&#xa0;{name}&#xa0;» contient un caractère invisible. Retapez-le sans.</translation>
    </message>
    <message>
        <source>“{name}” is there twice. Each player needs a name of their own.</source>
        <translation>«&#xa0;{name}&#xa0;» figure deux fois. Chaque joueur doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>Another player is already called “{name}”.</source>
        <translation>Un autre joueur s’appelle déjà «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>No seat for “{name}”: this table is for 1 to {most} players.</source>
        <translation>Pas de place pour «&#xa0;{name}&#xa0;»&#xa0;: cette table est pour 1 à {most} joueurs.</translation>
    </message>
    <message>
        <source>No seat for “{name}”: this table is for one player.</source>
        <translation>Pas de place pour «&#xa0;{name}&#xa0;»&#xa0;: cette table est pour un seul joueur.</translation>
    </message>
    <message>
        <source>Too many computer players for this table (free seats: {most}).</source>
        <translation>Trop de joueurs virtuels pour cette table (places libres&#xa0;: {most}).</translation>
    </message>
    <message>
        <source>There is no free seat for that hand.</source>
        <translation>Il n’y a pas de place libre pour cette main.</translation>
    </message>
    <message>
        <source>Everyone is sitting out. Bring a player back to deal.</source>
        <translation>Tout le monde est en pause. Faites revenir un joueur pour distribuer.</translation>
    </message>
    <message>
        <source>A bet is a whole number from {least} to {most}.</source>
        <translation>Une mise est un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Tapez un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>This table has no side bets. The Party table has them.</source>
        <translation>Cette table n’a pas de paris annexes. La table Fête en propose.</translation>
    </message>
    <message>
        <source>Cannot read “{typed}”. Give each side bet once, as in {example}.</source>
        <translation>Impossible de lire «&#xa0;{typed}&#xa0;». Indiquez chaque pari annexe une seule fois, comme dans {example}.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to the opening bet, at most {most}.</source>
        <translation>Un pari annexe est un nombre entier de 1 à la mise initiale, soit {most} au plus.</translation>
    </message>
    <message>
        <source>“{typed}” could mean {joined}, or the separate bets {apart}. Leave the spaces out.</source>
        <translation>«&#xa0;{typed}&#xa0;» peut vouloir dire {joined}, ou les mises distinctes {apart}. Retirez les espaces.</translation>
    </message>
    <message>
        <source>Give one bet for each player, or one for all (bets: {bets}, players: {players}).</source>
        <translation>Donnez une mise par joueur, ou une pour tous (mises&#xa0;: {bets}, joueurs&#xa0;: {players}).</translation>
    </message>
    <message>
        <source>There is no table “{name}”. The tables are: {choices}.</source>
        <translation>Il n’y a pas de table «&#xa0;{name}&#xa0;». Les tables sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>A table&apos;s name has 1 to {most} visible characters.</source>
        <translation>Le nom d’une table a de 1 à {most} caractères visibles.</translation>
    </message>
    <message>
        <source>The name “{name}” belongs to another table.</source>
        <translation>Le nom «&#xa0;{name}&#xa0;» est celui d’une autre table.</translation>
    </message>
    <message>
        <source>There is no rule “{setting}”. The rules are: {choices}.</source>
        <translation>Il n’y a pas de règle «&#xa0;{setting}&#xa0;». Les règles sont&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>“{setting}” is one of: {choices}.</source>
        <translation>«&#xa0;{setting}&#xa0;» vaut au choix&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>“{setting}” is a whole number from {least} to {most}.</source>
        <translation>«&#xa0;{setting}&#xa0;» est un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>The smallest bet, {least}, is above the largest, {most}.</source>
        <translation>La mise minimale, {least}, dépasse la mise maximale, {most}.</translation>
    </message>
    <message>
        <source>Splitting aces again needs room for 3 hands or more.</source>
        <translation>Reséparer les as demande au moins 3 mains.</translation>
    </message>
    <message>
        <source>Doubling after a split needs both doubling and splitting.</source>
        <translation>Doubler après séparation suppose de pouvoir doubler et séparer.</translation>
    </message>
    <message>
        <source>The rules for split aces need a table that allows splitting.</source>
        <translation>Les règles des as séparés supposent de pouvoir séparer.</translation>
    </message>
    <message>
        <source>A game night cannot be played as split practice.</source>
        <translation>Une soirée jeu ne peut pas servir à s’entraîner à séparer.</translation>
    </message>
    <message>
        <source>This game night is over.</source>
        <translation>Cette soirée est finie.</translation>
    </message>
    <message>
        <source>Finish the round in play first.</source>
        <translation>Terminez d’abord la manche en cours.</translation>
    </message>
    <message>
        <source>There are not enough chips for that. Bet from {least} to {most}.</source>
        <translation>Il n’y a pas assez de jetons. Misez de {least} à {most}.</translation>
    </message>
    <message>
        <source>There are not enough chips for both the bet and its side bets.</source>
        <translation>Il n’y a pas assez de jetons pour la mise et ses paris annexes.</translation>
    </message>
    <message>
        <source>“{sign}” is not in the shorthand. Write a table as in {example}.</source>
        <translation>«&#xa0;{sign}&#xa0;» n’est pas une abréviation connue. Écrivez une table ainsi&#xa0;: {example}.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” contradict each other. Keep one.</source>
        <translation>«&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;» se contredisent. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>The penetration is what is dealt: 0 to {most} % ({cards} cards), written as in 75% or 5/6.</source>
        <translation>La pénétration est la part distribuée&#xa0;: de 0 à {most}&#xa0;% ({cards} cartes), à écrire comme 75% ou 5/6.</translation>
    </message>
    <message>
        <source>With “{cut}”, give the number of decks too, as in 8D.</source>
        <translation>Avec «&#xa0;{cut}&#xa0;», indiquez aussi le nombre de jeux, par exemple 8D.</translation>
    </message>
    <message>
        <source>“{setting}” is “none”, or a whole number from {least} to {most}.</source>
        <translation>«&#xa0;{setting}&#xa0;» vaut «&#xa0;none&#xa0;» ou un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>Starting with {purse}, nobody can make the smallest bet, {least}.</source>
        <translation>Avec {purse} au départ, personne ne couvre la mise minimale, {least}.</translation>
    </message>
    <message>
        <source>Earn a star at the venue before this one first.</source>
        <translation>Gagnez d’abord une étoile à l’étape précédente.</translation>
    </message>
    <message>
        <source>A venue has fixed seats. To play together, choose another table.</source>
        <translation>Les places d’une étape sont fixes. Pour jouer à plusieurs, choisissez une autre table.</translation>
    </message>
    <message>
        <source>“{card}” is not a card. Cards are A, 2 to 10, J, Q and K.</source>
        <translation>«&#xa0;{card}&#xa0;» n’est pas une carte. Les cartes sont A, 2 à 10, J, Q et K.</translation>
    </message>
    <message>
        <source>“{typed}” could mean {first} or {second}. Put commas between the cards.</source>
        <translation>«&#xa0;{typed}&#xa0;» peut vouloir dire {first} ou {second}. Séparez les cartes par des virgules.</translation>
    </message>
    <message>
        <source>“{typed}” could mean one card or a total. Give at least two cards, or write “hard {typed}”.</source>
        <translation>«&#xa0;{typed}&#xa0;» peut désigner une carte ou un total. Donnez au moins deux cartes, ou écrivez «&#xa0;hard {typed}&#xa0;».</translation>
    </message>
    <message>
        <source>“{typed}” could mean the cards {cards} or a total of {typed}. Put commas between the cards.</source>
        <translation>«&#xa0;{typed}&#xa0;» peut désigner les cartes {cards} ou un total de {typed}. Séparez les cartes par des virgules.</translation>
    </message>
    <message>
        <source>The chart has hard 5 to 20 and soft 13 to 20. For another total, give the cards.</source>
        <translation>Le tableau va de 5 à 20 pour les mains dures et de 13 à 20 pour les mains souples. Pour un autre total, donnez les cartes.</translation>
    </message>
    <message>
        <source>Give the dealer&apos;s one face-up card.</source>
        <translation>Indiquez la seule carte visible du croupier.</translation>
    </message>
    <message>
        <source>That makes {count} cards worth {card}, and this table has only {most}.</source>
        <translation>Cela fait {count} cartes valant {card}, et cette table n’en a que {most}.</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <translation>Une main a au moins deux cartes.</translation>
    </message>
    <message>
        <source>This hand has bust, with {total}: there is nothing to decide.</source>
        <translation>Cette main a sauté, à {total}&#xa0;: il n’y a rien à décider.</translation>
    </message>
    <message>
        <source>This hand is a blackjack: there is nothing to decide.</source>
        <translation>Cette main est un blackjack&#xa0;: il n’y a rien à décider.</translation>
    </message>
    <message>
        <source>At this table 21 stands automatically: there is nothing to decide.</source>
        <translation>À cette table, on reste d’office à 21&#xa0;: il n’y a rien à décider.</translation>
    </message>
    <message>
        <source>At this table {cards} cards make a Charlie: there is nothing to decide.</source>
        <translation>À cette table, {cards} cartes font un Charlie&#xa0;: il n’y a rien à décider.</translation>
    </message>
    <message>
        <source>At least one card must be unseen: the dealer&apos;s hidden card.</source>
        <translation>Il faut au moins une carte non vue&#xa0;: la carte cachée du croupier.</translation>
    </message>
    <message>
        <source>With these cards the dealer is sure to have a blackjack, so nobody plays.</source>
        <translation>Avec ces cartes, le croupier a forcément un blackjack&#xa0;: personne ne joue.</translation>
    </message>
    <message>
        <source>Each line must be one JSON object.</source>
        <translation>Chaque ligne doit être un objet JSON.</translation>
    </message>
    <message>
        <source>“{field}” must be {wanted}.</source>
        <translation>«&#xa0;{field}&#xa0;» doit être&#xa0;: {wanted}.</translation>
    </message>
    <message>
        <source>Type the server&apos;s address, such as 192.168.1.20:8000.</source>
        <translation>Tapez l’adresse du serveur, par exemple 192.168.1.20:8000.</translation>
    </message>
    <message>
        <source>An address starts with http:// or https://, or with the server&apos;s name.</source>
        <translation>Une adresse commence par http:// ou https://, ou par le nom du serveur.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s name or number. An example: 192.168.1.20:8000.</source>
        <translation>Ce n’est ni le nom ni le numéro d’un serveur. Exemple&#xa0;: 192.168.1.20:8000.</translation>
    </message>
    <message>
        <source>The port, after the colon, is a number from 1 to 65535.</source>
        <translation>Le port, après les deux-points, est un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>The card server cannot be reached. Check the network and the address.</source>
        <translation>Le serveur de cartes est injoignable. Vérifiez le réseau et l’adresse.</translation>
    </message>
    <message>
        <source>The card server took too long to answer.</source>
        <translation>Le serveur de cartes a mis trop de temps à répondre.</translation>
    </message>
    <message>
        <source>The connection to the card server broke before its answer came.</source>
        <translation>La connexion au serveur de cartes a été coupée avant sa réponse.</translation>
    </message>
    <message>
        <source>A secure connection to the card server could not be made.</source>
        <translation>La connexion sécurisée au serveur de cartes a échoué.</translation>
    </message>
    <message>
        <source>The request was sent elsewhere. Check the address, or sign in to the Wi-Fi.</source>
        <translation>La demande a été redirigée. Vérifiez l’adresse, ou identifiez-vous sur le Wi-Fi.</translation>
    </message>
    <message>
        <source>The card server answered with error {detail}.</source>
        <translation>Le serveur de cartes a répondu par l’erreur {detail}.</translation>
    </message>
    <message>
        <source>The card server&apos;s answer was far too long.</source>
        <translation>La réponse du serveur de cartes était bien trop longue.</translation>
    </message>
    <message>
        <source>The answer was not a card or a shoe. The Wi-Fi may need you to sign in.</source>
        <translation>La réponse n’était ni une carte ni un sabot. Le Wi-Fi demande peut-être de s’identifier.</translation>
    </message>
    <message>
        <source>The card server dealt a card that is no longer in the shoe: {detail}.</source>
        <translation>Le serveur a donné une carte qui n’est plus dans le sabot&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>The card server cannot give this table&apos;s number of decks.</source>
        <translation>Le serveur de cartes ne peut pas fournir le nombre de jeux de cette table.</translation>
    </message>
    <message>
        <source>The card server says that even a new shoe is empty.</source>
        <translation>Selon le serveur de cartes, même un sabot neuf est vide.</translation>
    </message>
    <message>
        <source>The card server does not know the shoe that it has just given.</source>
        <translation>Le serveur de cartes ne connaît pas le sabot qu’il vient de donner.</translation>
    </message>
    <message>
        <source>The card server has no room for another shoe.</source>
        <translation>Le serveur de cartes n’a plus de place pour un autre sabot.</translation>
    </message>
    <message>
        <source>The built-in dealer could not deal ({detail}).</source>
        <translation>Le croupier intégré n’a pas pu distribuer ({detail}).</translation>
    </message>
    <message>
        <source>The game made an error of its own ({detail}). It is in the log file.</source>
        <translation>Le jeu a lui-même fait une erreur ({detail}). Elle figure dans le journal.</translation>
    </message>
    <message>
        <source>The game is closing.</source>
        <translation>Le jeu se ferme.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing can be saved. Free some space and try again.</source>
        <translation>Le disque est plein&#xa0;: rien ne peut être enregistré. Libérez de la place et réessayez.</translation>
    </message>
    <message>
        <source>The folder or file is read-only, or cannot be opened, so nothing can be saved.</source>
        <translation>Le dossier ou le fichier est en lecture seule, ou ne s’ouvre pas&#xa0;: rien ne peut être enregistré.</translation>
    </message>
    <message>
        <source>Another program has locked the saved games. Close it and try again.</source>
        <translation>Un autre programme a verrouillé les parties enregistrées. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>The file of saved games is damaged.</source>
        <translation>Le fichier des parties enregistrées est endommagé.</translation>
    </message>
    <message>
        <source>These games were saved by a newer version, and are untouched. Install that version.</source>
        <translation>Ces parties viennent d’une version plus récente, et restent intactes. Installez cette version.</translation>
    </message>
    <message>
        <source>This backup has been moved or deleted. Nothing has changed.</source>
        <translation>Cette sauvegarde a été déplacée ou supprimée. Rien n’a changé.</translation>
    </message>
    <message>
        <source>This file cannot be read, is damaged, or is not a backup of this game. Nothing has changed.</source>
        <translation>Ce fichier est illisible, endommagé, ou n’est pas une sauvegarde de ce jeu. Rien n’a changé.</translation>
    </message>
    <message>
        <source>That folder holds the game&apos;s own files. Choose another.</source>
        <translation>Ce dossier contient les fichiers du jeu. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The disk could not be read or written ({detail}).</source>
        <translation>Le disque n’a pas pu être lu ou écrit ({detail}).</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>Casino</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Double deck</source>
        <translation>Deux jeux</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australie</translation>
    </message>
    <message>
        <source>Split practice</source>
        <translation>Essai de séparation</translation>
    </message>
    <message>
        <source>{table} (built-in)</source>
        <translation>{table} (d’origine)</translation>
    </message>
    <message>
        <source>Just you, against a dealer who stops at 16</source>
        <translation>Vous seul, face à un croupier qui s’arrête à 16</translation>
    </message>
    <message>
        <source>Only hit or stand, and the chips never run out</source>
        <translation>Tirer ou rester, avec des jetons à volonté</translation>
    </message>
    <message>
        <source>The classic game, with every move</source>
        <translation>Le jeu classique, avec tous les coups</translation>
    </message>
    <message>
        <source>High stakes, and the dealer hits a soft 17</source>
        <translation>Grosses mises, et le croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>A late dealer blackjack takes doubles and splits too</source>
        <translation>Un blackjack tardif du croupier prend toutes vos mises</translation>
    </message>
    <message>
        <source>A late dealer blackjack takes only your first bet</source>
        <translation>Un blackjack tardif du croupier ne prend que la mise initiale</translation>
    </message>
    <message>
        <source>Always the same card
Nothing is recorded</source>
        <translation>Toujours la même carte
Rien n’est enregistré</translation>
    </message>
    <message>
        <source>{count} cards win</source>
        <translation>{count} cartes gagnent</translation>
    </message>
    <message>
        <source>Bets from {least}</source>
        <translation>Mises dès {least}</translation>
    </message>
    <message>
        <source>Working out the edge…</source>
        <translation>Calcul de l’avantage…</translation>
    </message>
    <message>
        <source>Unlimited chips</source>
        <translation>Jetons illimités</translation>
    </message>
    <message>
        <source>No seat for {names}: names have {most} letters at most</source>
        <translation>Pas de place pour {names}&#xa0;: noms de {most} lettres au plus</translation>
    </message>
    <message>
        <source>One seat only: none for {names}</source>
        <translation>Une seule place&#xa0;: aucune pour {names}</translation>
    </message>
    <message>
        <source>Only {count} seats: none for {names}</source>
        <translation>{count} places seulement&#xa0;: aucune pour {names}</translation>
    </message>
    <message>
        <source>Seated here: {names}</source>
        <translation>À cette table&#xa0;: {names}</translation>
    </message>
    <message>
        <source>The same rules as {table}</source>
        <translation>Les mêmes règles que {table}</translation>
    </message>
    <message>
        <source>Like {table}</source>
        <translation>Comme {table}</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 joueur</translation>
    </message>
    <message>
        <source>1 to {most} players</source>
        <translation>1 à {most} joueurs</translation>
    </message>
    <message>
        <source>{names} and {count} others</source>
        <translation>{names} et {count} autres</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Few cards, so every one counts</source>
        <translation>Peu de cartes, et chacune compte</translation>
    </message>
    <message>
        <source>Five cards win, with side bets.
It favours a good player</source>
        <translation>5 cartes gagnent, paris annexes.
Favorise un bon joueur</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect Pairs</source>
        <translation>Paires parfaites</translation>
    </message>
    <message>
        <source>It wins if your first two cards are of the same rank.</source>
        <translation>Gagne si vos deux premières cartes sont de même rang.</translation>
    </message>
    <message>
        <source>It wins if your first two cards and the dealer&apos;s face-up card make a poker hand. An ace is high or low.</source>
        <translation>Gagne si vos deux premières cartes et la carte visible du croupier forment une main de poker. L’as est haut ou bas.</translation>
    </message>
    <message>
        <source>Perfect pair</source>
        <translation>Paire parfaite</translation>
    </message>
    <message>
        <source>Same-colour pair</source>
        <translation>Paire de couleur</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Paire mixte</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Brelan assorti</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Quinte flush</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>{won} to {staked}</source>
        <translation>{won} pour {staked}</translation>
    </message>
    <message>
        <source>Up to {most}, or 0 for none</source>
        <translation>Jusqu’à {most}, ou 0 pour ne rien miser</translation>
    </message>
    <message>
        <source>Tap a chip for {side_bet}, up to {most}.</source>
        <translation>Touchez un jeton pour {side_bet}, jusqu’à {most}.</translation>
    </message>
    <message>
        <source>No chips are left for a side bet.</source>
        <translation>Il ne reste plus de jetons pour un pari annexe.</translation>
    </message>
    <message>
        <source>A side bet can be as large as the bet.</source>
        <translation>Un pari annexe ne peut pas dépasser la mise.</translation>
    </message>
    <message>
        <source>{side_bet} pays {odds}</source>
        <translation>{side_bet} paie {odds}</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>1 in {count}</source>
        <translation>1 sur {count}</translation>
    </message>
    <message>
        <source>On average, it costs {chips} chips for every 100 staked.</source>
        <translation>En moyenne, ce pari coûte {chips} jetons pour 100 misés.</translation>
    </message>
    <message>
        <source>On average, it earns {chips} chips for every 100 staked.</source>
        <translation>En moyenne, ce pari rapporte {chips} jetons pour 100 misés.</translation>
    </message>
    <message>
        <source>Blackjack pays {ratio}</source>
        <translation>Blackjack payé {ratio}</translation>
    </message>
    <message>
        <source>Dealer stands on every 17</source>
        <translation>Le croupier reste à 17</translation>
    </message>
    <message>
        <source>Dealer hits a soft 17</source>
        <translation>Le croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>Dealer hits below 16 if behind</source>
        <translation>Le croupier tire sous 16 s’il est mené</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Pas de carte cachée</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>L’assurance paie 2 pour 1</translation>
    </message>
    <message>
        <source>For a bankroll of {bankroll}, a spread of up to {spread} and a risk of up to {risk}.</source>
        <translation>Pour une bankroll de {bankroll}, une amplitude d’au plus {spread} et un risque d’au plus {risk}.</translation>
    </message>
    <message>
        <source>Provisional: still simulating…</source>
        <translation>Provisoire&#xa0;: la simulation continue…</translation>
    </message>
    <message>
        <source>The bankroll is too small: this is the safest ramp of its kind.</source>
        <translation>La bankroll est trop petite&#xa0;: voici la plus sûre de ces rampes.</translation>
    </message>
    <message>
        <source>This table has one seat, so you cannot sit out.</source>
        <translation>Cette table n’a qu’une place&#xa0;: vous ne pouvez pas passer.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>No ramp of this kind wins with your spread.</source>
        <translation>Aucune de ces rampes ne gagne avec votre amplitude.</translation>
    </message>
    <message>
        <source>The risk is for a bankroll of {bankroll}.</source>
        <translation>Le risque vaut pour une bankroll de {bankroll}.</translation>
    </message>
    <message>
        <source>No indices yet</source>
        <translation>Sans indices</translation>
    </message>
    <message>
        <source>Cannot be beaten</source>
        <translation>Imbattable</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>Mises de {least} à {most}</translation>
    </message>
    <message>
        <source>Compare systems</source>
        <translation>Comparer les systèmes</translation>
    </message>
    <message>
        <source>Your bets, at each system&apos;s own counts. Judge a system by its best SCORE, with bets tuned to it within your spread. A small gap may be luck.</source>
        <translation>Vos mises, aux comptes de chaque système. Jugez un système sur son SCORE optimal, avec des mises ajustées dans votre amplitude. Une petite différence peut être due au hasard.</translation>
    </message>
    <message>
        <source>Best SCORE {score}</source>
        <translation>SCORE optimal {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n main</numerusform>
            <numerusform>%n mains</numerusform>
        </translation>
    </message>
    <message>
        <source>Hands to play</source>
        <translation>Mains à jouer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Bet planner</source>
        <translation>Plan de mises</translation>
    </message>
    <message>
        <source>This game cannot be beaten: no count gives you a clear edge.</source>
        <translation>Ce jeu est imbattable&#xa0;: aucun compte ne vous donne un net avantage.</translation>
    </message>
    <message>
        <source>This ramp loses. Bet more at high counts.</source>
        <translation>Cette rampe perd. Misez plus aux comptes hauts.</translation>
    </message>
    <message>
        <source>This ramp loses. Bet more at high counts, or sit out the low ones.</source>
        <translation>Cette rampe perd. Misez plus aux comptes hauts, ou passez les bas.</translation>
    </message>
    <message>
        <source>Provisional, until this ramp has been simulated.</source>
        <translation>Provisoire, tant que cette rampe n’a pas été simulée.</translation>
    </message>
    <message>
        <source>Basic strategy alone, while the indices are worked out: {share}</source>
        <translation>Stratégie de base seule, pendant le calcul des indices&#xa0;: {share}</translation>
    </message>
    <message>
        <source>Millions of rounds simulated: {done} of {most}. Indices played: {indices}.</source>
        <translation>Millions de manches simulées&#xa0;: {done} sur {most}. Indices joués&#xa0;: {indices}.</translation>
    </message>
    <message>
        <source>Key count {count}</source>
        <translation>Compte clé {count}</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Explications</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>How counting works</source>
        <translation>Le principe du comptage</translation>
    </message>
    <message>
        <source>Place your bet</source>
        <translation>Faites vos jeux</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Add a hand</source>
        <translation>Ajouter une main</translation>
    </message>
    <message>
        <source>Remove this hand</source>
        <translation>Retirer cette main</translation>
    </message>
    <message>
        <source>Sit out and watch</source>
        <translation>Passer et regarder</translation>
    </message>
    <message>
        <source>{name} is sitting out</source>
        <translation>{name} passe son tour</translation>
    </message>
    <message>
        <source>Deal to watch the computer players.</source>
        <translation>Distribuez pour regarder les joueurs virtuels.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Revenir en jeu</translation>
    </message>
    <message>
        <source>Top up to {chips}</source>
        <translation>Recaver à {chips}</translation>
    </message>
    <message>
        <source>{name} is out of chips</source>
        <translation>{name} n’a plus de jetons</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>Bienvenue à la table</translation>
    </message>
    <message>
        <source>Those chips lasted {rounds}, and reached {best}.</source>
        <translation>Ces jetons ont duré {rounds} et atteint {best}.</translation>
    </message>
    <message>
        <source>Repeat the lesson</source>
        <translation>Revoir la leçon</translation>
    </message>
    <message>
        <source>Solo plays by house rules: its dealer stops early, so the best moves differ from a casino&apos;s.</source>
        <translation>Solo suit des règles maison&#xa0;: son croupier s’arrête tôt, et les meilleurs coups diffèrent de ceux d’un casino.</translation>
    </message>
    <message>
        <source>New to blackjack? Tap Show me how. Or Deal whenever you like.</source>
        <translation>Vous débutez&#xa0;? Touchez Montrez-moi.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Casino rules</source>
        <translation>Règles du casino</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montrez-moi</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Your costliest mistake: {move} instead of {best} ({hand}).</source>
        <translation>Votre erreur la plus chère&#xa0;: {move} au lieu de {best} ({hand}).</translation>
    </message>
    <message>
        <source>The stakes rise</source>
        <translation>Les mises montent</translation>
    </message>
    <message>
        <source>A lifeline</source>
        <translation>Un coup de pouce</translation>
    </message>
    <message>
        <source>Your next bet will be {amount}.</source>
        <translation>Votre prochaine mise sera de {amount}.</translation>
    </message>
    <message>
        <source>Use my name</source>
        <translation>Mon prénom</translation>
    </message>
    <message>
        <source>All bets are locked</source>
        <translation>Toutes les mises sont validées</translation>
    </message>
    <message>
        <source>Gather round, and deal to turn them over.</source>
        <translation>Approchez tous, et distribuez pour les dévoiler.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernière manche&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, bet in secret</source>
        <translation>{name}, misez en secret</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Pas encore ouvert</translation>
    </message>
    <message>
        <source>New to blackjack? Start here</source>
        <translation>Vous débutez&#xa0;? Commencez ici</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This match will be dropped. You keep your stars.</source>
        <translation>Ce match sera annulé. Vous gardez vos étoiles.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carrière</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Count cards</source>
        <translation>Compter les cartes</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>À suivre&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Votre parcours</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>En abrégé</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Edit table</source>
        <translation>Modifier la table</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Decks dealt</source>
        <translation>Jeux distribués</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Cartes distribuées</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Soirée jeu</translation>
    </message>
    <message>
        <source>Your round is waiting</source>
        <translation>Votre manche vous attend</translation>
    </message>
    <message>
        <source>Equal chips, one winner</source>
        <translation>Mêmes jetons, un gagnant</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>{count} tables, or make your own</source>
        <translation>{count} tables, ou créez la vôtre</translation>
    </message>
    <message>
        <source>{count} at the table</source>
        <translation>{count} à la table</translation>
    </message>
    <message>
        <source>The rules, the chart and drills</source>
        <translation>Règles, tableau et exercices</translation>
    </message>
    <message>
        <source>Learn the chart by heart</source>
        <translation>Apprenez le tableau par cœur</translation>
    </message>
    <message>
        <source>Best time for a deck: {time}</source>
        <translation>Meilleur temps pour un jeu&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Keep the count through a deck</source>
        <translation>Tenez le compte sur tout un jeu</translation>
    </message>
    <message>
        <source>Ten close hands</source>
        <translation>Dix mains serrées</translation>
    </message>
    <message>
        <source>{profit} in one round</source>
        <translation>{profit} en une manche</translation>
    </message>
    <message>
        <source>{profit} in the last {count} rounds</source>
        <translation>{profit} sur les {count} dernières manches</translation>
    </message>
    <message>
        <source>Hands learnt: {count}</source>
        <translation>Mains apprises&#xa0;: {count}</translation>
    </message>
    <message>
        <source>After this round</source>
        <translation>Après cette manche</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The rules of this table</source>
        <translation>Les règles de cette table</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>By tap</source>
        <translation>Au doigt</translation>
    </message>
    <message>
        <source>Working out the chart…</source>
        <translation>Calcul du tableau…</translation>
    </message>
    <message>
        <source>None at this table so far</source>
        <translation>Aucune à cette table</translation>
    </message>
    <message>
        <source>Learnt: {share}</source>
        <translation>Acquises&#xa0;: {share}</translation>
    </message>
    <message>
        <source>The best move for every hand</source>
        <translation>Le meilleur coup pour chaque main</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculateur</translation>
    </message>
    <message>
        <source>What each move is worth</source>
        <translation>Ce que vaut chaque coup</translation>
    </message>
    <message>
        <source>Cards and cloths</source>
        <translation>Cartes et tapis</translation>
    </message>
    <message>
        <source>Earned in the career</source>
        <translation>À gagner dans la carrière</translation>
    </message>
    <message>
        <source>Learn {goal} of the chart&apos;s {hands} hands</source>
        <translation>Apprenez {goal} des {hands} mains du tableau</translation>
    </message>
    <message>
        <source>{goal} of your last {decks} decks right, in {seconds} s each</source>
        <translation>{goal} jeux justes sur les {decks} derniers, en {seconds} s</translation>
    </message>
    <message>
        <source>{share} right over your last {drills} drills</source>
        <translation>{share} de réussite sur les {drills} derniers exercices</translation>
    </message>
    <message>
        <source>Every step is passed</source>
        <translation>Toutes les étapes sont réussies</translation>
    </message>
    <message>
        <source>Your exam is waiting: carry on where you stopped</source>
        <translation>Votre examen vous attend&#xa0;: reprenez où vous en étiez</translation>
    </message>
    <message>
        <source>Every bet of your ramp, and both sides of your indices</source>
        <translation>Chaque mise de la rampe, et les deux côtés des indices</translation>
    </message>
    <message>
        <source>Take the exam again to stay sharp</source>
        <translation>Repassez l’examen pour garder la main</translation>
    </message>
    <message>
        <source>Drill the chart until you need not think</source>
        <translation>Révisez le tableau jusqu’à ne plus y penser</translation>
    </message>
    <message>
        <source>Judge the tray, then divide</source>
        <translation>Estimez la défausse, puis divisez</translation>
    </message>
    <message>
        <source>Pick your ramp&apos;s bet for each count</source>
        <translation>Trouvez la mise de votre rampe pour chaque compte</translation>
    </message>
    <message>
        <source>Learn at which counts to leave the chart</source>
        <translation>Apprenez à quels comptes quitter le tableau</translation>
    </message>
    <message>
        <source>Count, bet and play with no help</source>
        <translation>Comptez, misez et jouez sans aide</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Pas essayé</translation>
    </message>
    <message>
        <source>Keep the count through a whole shoe</source>
        <translation>Tenir le compte sur un sabot entier</translation>
    </message>
    <message>
        <source>When to leave the chart</source>
        <translation>Quand quitter le tableau</translation>
    </message>
    <message>
        <source>What to bet, and what you risk</source>
        <translation>Quoi miser, et à quel risque</translation>
    </message>
    <message>
        <source>Shown: tap to hide it</source>
        <translation>Affiché&#xa0;: touchez pour le masquer</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Hidden: tap to show it</source>
        <translation>Masqué&#xa0;: touchez pour l’afficher</translation>
    </message>
    <message>
        <source>Past exams</source>
        <translation>Examens passés</translation>
    </message>
    <message>
        <source>Your scores, their trend and their reports</source>
        <translation>Vos scores, leur évolution et leurs bilans</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Apprenez de vos erreurs</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Wins, losses and profit</source>
        <translation>Victoires, défaites et gains</translation>
    </message>
    <message>
        <source>Replay any round</source>
        <translation>Revoir chaque manche</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>Installer</translation>
    </message>
    <message>
        <source>Players&apos; names</source>
        <translation>Noms des joueurs</translation>
    </message>
    <message>
        <source>Players you know</source>
        <translation>Joueurs connus</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Your bet?</source>
        <translation>Votre mise&#xa0;?</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Quel est le compte courant&#xa0;?</translation>
    </message>
    <message>
        <source>Preparing your index plays…</source>
        <translation>Préparation de vos indices…</translation>
    </message>
    <message>
        <source>How many decks are left?</source>
        <translation>Combien de jeux reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>{rounds} rounds or more. The dealer may reorder the undealt cards, but the count stays true. It starts at {count}. Your bet?</source>
        <translation>Au moins {rounds} manches. Le croupier peut réordonner les cartes restantes, mais le compte reste juste. Il part de {count}. Votre mise&#xa0;?</translation>
    </message>
    <message>
        <source>A new shoe: the count starts again at {count}. Your bet?</source>
        <translation>Nouveau sabot&#xa0;: le compte repart de {count}. Votre mise&#xa0;?</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>End the exam</source>
        <translation>Arrêter l’examen</translation>
    </message>
    <message>
        <source>The rounds so far will be marked. Only a whole exam can pass.</source>
        <translation>Les manches déjà jouées seront notées. Seul un examen complet peut être réussi.</translation>
    </message>
    <message>
        <source>End the exam now?</source>
        <translation>Arrêter l’examen maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>This exam is marked by the system, rounding, ramp and index plays that it began with. To be examined in your new ones, end it and start another.</source>
        <translation>Cet examen est noté selon le système, l’arrondi, la rampe et les indices de son début. Pour être examiné sur les nouveaux, arrêtez-le et commencez-en un autre.</translation>
    </message>
    <message>
        <source>Your way of counting has changed</source>
        <translation>Votre façon de compter a changé</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Remove a computer player</source>
        <translation>Retirer un joueur virtuel</translation>
    </message>
    <message>
        <source>Add a computer player</source>
        <translation>Ajouter un joueur virtuel</translation>
    </message>
    <message>
        <source>Type as a list</source>
        <translation>Saisir en liste</translation>
    </message>
    <message>
        <source>Play together at the Casino table</source>
        <translation>Jouer à plusieurs à la table Casino</translation>
    </message>
    <message>
        <source>Until now, {name}. Chips and statistics stay with you.</source>
        <translation>Jusqu’ici, {name}. Vous gardez vos jetons et vos statistiques.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Joueurs virtuels</translation>
    </message>
    <message>
        <source>They take free seats, and play by the chart.</source>
        <translation>Aux places libres, selon le tableau.</translation>
    </message>
    <message>
        <source>Start the night</source>
        <translation>Lancer la soirée</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <translation>Rivaux virtuels</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>Combien de manches&#xa0;?</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>Quelles règles&#xa0;?</translation>
    </message>
    <message>
        <source>No round has been played yet.</source>
        <translation>Aucune manche n’a encore été jouée.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>This table has one seat: {name} will give it up.</source>
        <translation>Cette table n’a qu’une place&#xa0;: {name} la cédera.</translation>
    </message>
    <message>
        <source>Every seat is taken. Someone must leave first.</source>
        <translation>Toutes les places sont prises. Quelqu’un doit d’abord partir.</translation>
    </message>
    <message>
        <source>One word, of up to {letters} characters.</source>
        <translation>Un seul mot, de {letters} caractères au plus.</translation>
    </message>
    <message>
        <source>Everyone in one line, with commas between the names.</source>
        <translation>Tous les noms sur une ligne, séparés par des virgules.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>What shall we call you?</source>
        <translation>Comment vous appeler&#xa0;?</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (virtuel)</translation>
    </message>
    <message>
        <source>{name} (hand {number})</source>
        <translation>{name} (main {number})</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>Main {number}</translation>
    </message>
    <message>
        <source>To bet</source>
        <translation>À miser</translation>
    </message>
    <message>
        <source>Secret bet</source>
        <translation>Mise secrète</translation>
    </message>
    <message>
        <source>{names} will leave the table.</source>
        <translation>Plus de place à cette table pour&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{names} left the table. Chips and statistics are kept.</source>
        <translation>Départ de la table&#xa0;: {names}. Les jetons et les statistiques sont conservés.</translation>
    </message>
    <message>
        <source>Tables that take it: {tables}.</source>
        <translation>Tables qui l’acceptent&#xa0;: {tables}.</translation>
    </message>
    <message>
        <source>Chips and statistics stay with the player.</source>
        <translation>Le joueur garde ses jetons et ses statistiques.</translation>
    </message>
    <message>
        <source>In the paused game night a name has at most {most} characters, so “{name}” would leave it. A night ends when no person is left.</source>
        <translation>Dans la soirée jeu en pause, un nom a au plus {most} caractères&#xa0;: «&#xa0;{name}&#xa0;» la quitterait. Une soirée finit quand il ne reste plus personne.</translation>
    </message>
    <message>
        <source>At {table} a name has at most {most} characters, so “{name}” would lose the seat there.</source>
        <translation>À la table {table}, un nom a au plus {most} caractères&#xa0;: «&#xa0;{name}&#xa0;» y perdrait sa place.</translation>
    </message>
    <message>
        <source>Or tap a name</source>
        <translation>Ou touchez un nom</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Review at the end</source>
        <translation>Bilan à la fin</translation>
    </message>
    <message>
        <source>Tell me at once</source>
        <translation>Me le dire aussitôt</translation>
    </message>
    <message>
        <source>The table&apos;s chart</source>
        <translation>Le tableau de la table</translation>
    </message>
    <message>
        <source>Exact play for the cards left</source>
        <translation>Le jeu exact selon les cartes</translation>
    </message>
    <message>
        <source>My count</source>
        <translation>Mon compte</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: the bet was right.</source>
        <translation>{name}&#xa0;: la mise était juste.</translation>
    </message>
    <message>
        <source>{name}: the bet was high.</source>
        <translation>{name}&#xa0;: la mise était trop haute.</translation>
    </message>
    <message>
        <source>{name}: the bet was low.</source>
        <translation>{name}&#xa0;: la mise était trop basse.</translation>
    </message>
    <message>
        <source>That cost {cost} chips on average.</source>
        <translation>Cela coûte {cost} jetons en moyenne.</translation>
    </message>
    <message>
        <source>That is more risk than you planned.</source>
        <translation>C’est plus de risque que prévu.</translation>
    </message>
    <message>
        <source>{name}: {move} was right.</source>
        <translation>{name}&#xa0;: «&#xa0;{move}&#xa0;» était juste.</translation>
    </message>
    <message>
        <source>{name}: {move} was off the chart, and right for these cards.</source>
        <translation>{name}&#xa0;: «&#xa0;{move}&#xa0;» était hors tableau, et juste pour ces cartes.</translation>
    </message>
    <message>
        <source>{name}: {move} was a close call with {best}.</source>
        <translation>{name}&#xa0;: c’était serré entre «&#xa0;{move}&#xa0;» et «&#xa0;{best}&#xa0;».</translation>
    </message>
    <message>
        <source>{name}: {best} was better than {move}.</source>
        <translation>{name}&#xa0;: «&#xa0;{best}&#xa0;» valait mieux que «&#xa0;{move}&#xa0;».</translation>
    </message>
    <message>
        <source>{name}: {move} was right for these cards after a shuffle.</source>
        <translation>{name}&#xa0;: {move} était le bon coup pour ces cartes après un mélange.</translation>
    </message>
    <message>
        <source>{name}: with the cards left, {move} cost {cost} chips.</source>
        <translation>{name}&#xa0;: avec les cartes restantes, {move} a coûté {cost} jetons.</translation>
    </message>
    <message>
        <source>No sign of bias in {cards} cards: a fair deal strays at least this far {chance} of the time. This checks which cards came, not who got them, and cannot prove fairness.</source>
        <translation>Aucun signe de biais sur {cards} cartes&#xa0;: une donne honnête s’écarte au moins autant {chance} du temps. Ce test regarde quelles cartes sont sorties, pas qui les a reçues, et ne prouve pas l’honnêteté.</translation>
    </message>
    <message>
        <source>These {cards} cards are unusual: a fair deal strays this far less than 1 time in 100. That does happen, so see whether it lasts before blaming the card server.</source>
        <translation>Ces {cards} cartes sont inhabituelles&#xa0;: une donne honnête s’écarte autant moins d’une fois sur 100. Cela arrive&#xa0;: voyez si cela dure avant d’accuser le serveur de cartes.</translation>
    </message>
    <message>
        <source>{name}: {move} was against your index, and right for these cards.</source>
        <translation>{name}&#xa0;: «&#xa0;{move}&#xa0;» allait contre votre indice, mais était juste pour ces cartes.</translation>
    </message>
    <message>
        <source>By the chart, {move} cost {cost} chips on average.</source>
        <translation>Selon le tableau, «&#xa0;{move}&#xa0;» a coûté {cost} jetons en moyenne.</translation>
    </message>
    <message>
        <source>{move} cost {cost} chips on average.</source>
        <translation>«&#xa0;{move}&#xa0;» a coûté {cost} jetons en moyenne.</translation>
    </message>
    <message>
        <source>{name}: by the chart, {move} cost {cost} chips.</source>
        <translation>{name}&#xa0;: selon le tableau, «&#xa0;{move}&#xa0;» a coûté {cost} jetons.</translation>
    </message>
    <message>
        <source>Every decision was right.</source>
        <translation>Toutes les décisions étaient justes.</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message>
        <source>Off the chart, and right for these cards: {moves}.</source>
        <translation>Hors tableau, et juste pour ces cartes&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>A close call: {moves}.</source>
        <translation>C’était serré&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>{mistakes}, costing {cost} chips on average.</source>
        <translation>{mistakes}, pour un coût moyen de {cost} jetons.</translation>
    </message>
    <message>
        <source>(Moves against a hint: {count}.)</source>
        <translation>(Coups contre un conseil&#xa0;: {count}.)</translation>
    </message>
    <message>
        <source>{move} instead of {best} ×{times} · cost {cost}</source>
        <translation>{move} au lieu de {best} ×{times} · coût {cost}</translation>
    </message>
    <message>
        <source>Too early to say: it takes {least} cards. Cards so far: {cards}.</source>
        <translation>Trop tôt pour conclure&#xa0;: il faut {least} cartes. Cartes vues&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Grade me by my count</source>
        <translation>Me noter selon mon compte</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>Touchez pour changer</translation>
    </message>
    <message>
        <source>Your ramp and its risk</source>
        <translation>Vos mises et leur risque</translation>
    </message>
    <message>
        <source>Rounding the true count</source>
        <translation>Arrondi du compte réel</translation>
    </message>
    <message>
        <source>The coach then grades your bets by your ramp, and your plays by your indices.</source>
        <translation>Le coach note alors vos mises d’après votre rampe, et vos coups d’après vos indices.</translation>
    </message>
    <message>
        <source>Counter&apos;s settings</source>
        <translation>Réglages du comptage</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Twenty hands, by this table&apos;s own chart. Hands that you miss, and close ones, come back; those that you know fade away. No chips are at stake.</source>
        <translation>Vingt mains, selon le tableau de cette table. Les mains ratées ou serrées reviennent&#xa0;; celles que vous savez s’espacent. Aucun jeton n’est en jeu.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Une</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Un jeu</translation>
    </message>
    <message>
        <source>Ten discard trays of this table. Judge how many decks are left, then divide the running count by that: +4 with 2 decks left is +2. Round the way that you do at the table.</source>
        <translation>Dix défausses de cette table. Estimez les jeux restants, puis divisez le compte courant par ce nombre&#xa0;: +4 avec 2 jeux restants donne +2. Arrondissez comme à la table.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>Fifteen running counts: pick the bet that your ramp makes at this table.</source>
        <translation>Quinze comptes courants&#xa0;: choisissez la mise de votre rampe à cette table.</translation>
    </message>
    <message>
        <source>Fifteen counts: pick the bet that your ramp makes at this table. First the true count is given, then the decks left, and then only the discard tray.</source>
        <translation>Quinze comptes&#xa0;: choisissez la mise de votre rampe à cette table. On vous donne d’abord le compte réel, puis les jeux restants, puis seulement la défausse.</translation>
    </message>
    <message>
        <source>Twenty hands from the indices that you learn at this table, each at its index or one below. Those that you miss, here or at the table, come back.</source>
        <translation>Vingt mains tirées des indices que vous apprenez à cette table, à l’indice ou juste en dessous. Celles que vous manquez, ici ou à la table, reviennent.</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>Système de comptage</translation>
    </message>
    <message>
        <source>Time for a deck</source>
        <translation>Temps par jeu</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartes à la fois</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Practise this next</source>
        <translation>À travailler ensuite</translation>
    </message>
    <message>
        <source>Do it again, and your trend will appear here.</source>
        <translation>Recommencez, et votre progression s’affichera ici.</translation>
    </message>
    <message>
        <source>Back up or restore</source>
        <translation>Sauvegarder ou restaurer</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>For every page</source>
        <translation>Pour toutes les pages</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>How fast the cards move</source>
        <translation>La vitesse des cartes</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Cards, chips and results</source>
        <translation>Cartes, jetons et résultats</translation>
    </message>
    <message>
        <source>The best move, and why</source>
        <translation>Le meilleur coup, et pourquoi</translation>
    </message>
    <message>
        <source>Which cards are still to come</source>
        <translation>Les cartes encore à venir</translation>
    </message>
    <message>
        <source>Help at the table</source>
        <translation>Aide à la table</translation>
    </message>
    <message>
        <source>Next-card odds</source>
        <translation>Probabilités des cartes</translation>
    </message>
    <message>
        <source>What the house keeps on average</source>
        <translation>Le gain moyen de la banque</translation>
    </message>
    <message>
        <source>Advantage before betting</source>
        <translation>Avantage avant la mise</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Every card is the same</source>
        <translation>Toujours la même carte</translation>
    </message>
    <message>
        <source>Count at the table</source>
        <translation>Compte à la table</translation>
    </message>
    <message>
        <source>Card server</source>
        <translation>Serveur de cartes</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>Restaurer un fichier…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>The built-in dealer needs no network. Another server deals from the next round, with a new shoe.</source>
        <translation>Le croupier intégré se passe de réseau. Un autre serveur distribue dès la manche suivante, avec un nouveau sabot.</translation>
    </message>
    <message>
        <source>Use the built-in dealer</source>
        <translation>Croupier intégré</translation>
    </message>
    <message>
        <source>Use this server</source>
        <translation>Utiliser ce serveur</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sauvegarder maintenant</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Fair dealer?</source>
        <translation>Croupier honnête&#xa0;?</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>24 dernières heures</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Toutes les tables</translation>
    </message>
    <message>
        <source>Your chips and your accuracy over time will appear here, with how much was luck.</source>
        <translation>Vos jetons et votre justesse au fil du temps apparaîtront ici, avec la part de la chance.</translation>
    </message>
    <message>
        <source>The cards dealt will appear here, beside what a fair deal would give.</source>
        <translation>Les cartes distribuées apparaîtront ici, à côté de ce que donnerait une donne équitable.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Your ramp, scaled to each table&apos;s minimum bet. The higher the SCORE, the better the game.</source>
        <translation>Votre rampe, à l’échelle de la mise minimale de chaque table. Plus le SCORE est haut, meilleur est le jeu.</translation>
    </message>
    <message>
        <source>Compare tables</source>
        <translation>Comparer les tables</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Export or erase</source>
        <translation>Exporter ou effacer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Reset statistics or delete a player</source>
        <translation>Réinitialiser les statistiques ou supprimer un joueur</translation>
    </message>
    <message>
        <source>Play a round, and each player&apos;s wins, losses and profit will appear here.</source>
        <translation>Jouez une manche&#xa0;: les victoires, défaites et gains de chacun apparaîtront ici.</translation>
    </message>
    <message>
        <source>Skill or luck?</source>
        <translation>Talent ou chance&#xa0;?</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Bars: cards dealt to anyone. Lines: what a fair deal would give.</source>
        <translation>Barres&#xa0;: cartes distribuées à tous. Traits&#xa0;: ce que donnerait une donne équitable.</translation>
    </message>
    <message>
        <source>No mistakes so far. Any that you make will appear here on the chart, with what they cost.</source>
        <translation>Aucune erreur jusqu’ici. Les vôtres apparaîtront ici sur le tableau, avec leur coût.</translation>
    </message>
    <message>
        <source>How often you went wrong. The redder, the costlier.</source>
        <translation>Le nombre de vos erreurs. Plus c’est rouge, plus c’est cher.</translation>
    </message>
    <message>
        <source>Costliest habits: tap to drill</source>
        <translation>Travers coûteux&#xa0;: touchez pour vous exercer</translation>
    </message>
    <message>
        <source>Is the dealer fair?</source>
        <translation>Le croupier est-il honnête&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the table to skip</source>
        <translation>Touchez la table pour passer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Decline for all</source>
        <translation>Refuser pour tous</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Main suivante</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Au podium</translation>
    </message>
    <message>
        <source>Watch another</source>
        <translation>Regarder encore</translation>
    </message>
    <message>
        <source>Skip lesson</source>
        <translation>Passer la leçon</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Commencer le match</translation>
    </message>
    <message>
        <source>Change bet</source>
        <translation>Changer la mise</translation>
    </message>
    <message>
        <source>Change bets</source>
        <translation>Changer les mises</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Voir vos étoiles</translation>
    </message>
    <message>
        <source>{names} can play on. A new night for {newcomers} would end this one as the chips stand.</source>
        <translation>La soirée de {names} peut continuer. Une nouvelle soirée pour {newcomers} y mettrait fin, avec les jetons actuels.</translation>
    </message>
    <message>
        <source>Start a new night</source>
        <translation>Nouvelle soirée</translation>
    </message>
    <message>
        <source>A game night is under way</source>
        <translation>Une soirée jeu est en cours</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>Rythme du croupier</translation>
    </message>
    <message>
        <source>Put a clock on each answer</source>
        <translation>Chronométrer chaque réponse</translation>
    </message>
    <message>
        <source>The dealer is waiting.</source>
        <translation>Le croupier attend.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Continue with the built-in dealer</source>
        <translation>Continuer avec le croupier intégré</translation>
    </message>
    <message>
        <source>New shoe</source>
        <translation>Nouveau sabot</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Prochaine carte</translation>
    </message>
    <message>
        <source>Counts do not apply: every card is the same.</source>
        <translation>Le compte ne s’applique pas&#xa0;: toutes les cartes sont identiques.</translation>
    </message>
    <message>
        <source>Card odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Bust if you hit</source>
        <translation>Risque de sauter</translation>
    </message>
    <message>
        <source>Add {amount}</source>
        <translation>Ajouter {amount}</translation>
    </message>
    <message>
        <source>The rules in plain words</source>
        <translation>Les règles en clair</translation>
    </message>
    <message>
        <source>Bet {amount}</source>
        <translation>Mise {amount}</translation>
    </message>
    <message>
        <source>{amount} is the largest bet at this table.</source>
        <translation>{amount} est la mise maximale à cette table.</translation>
    </message>
    <message>
        <source>Tap to type</source>
        <translation>Touchez pour saisir</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Lock my bet</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Play money, with no accounts and no tracking. Free software under the MIT licence.</source>
        <translation>De l’argent fictif, sans compte ni pistage. Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>The French and Korean translations are model-written.</source>
        <translation>Les traductions française et coréenne ont été écrites par un modèle.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Working out the edge… {share}</source>
        <translation>Calcul de l’avantage… {share}</translation>
    </message>
    <message>
        <source>Average profit on a bet of 100</source>
        <translation>Gain moyen pour une mise de 100</translation>
    </message>
    <message>
        <source>hitting</source>
        <translation>tirer</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>rester</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>doubler</translation>
    </message>
    <message>
        <source>splitting</source>
        <translation>séparer</translation>
    </message>
    <message>
        <source>surrendering</source>
        <translation>abandonner</translation>
    </message>
    <message>
        <source>insuring</source>
        <translation>s’assurer</translation>
    </message>
    <message>
        <source>declining</source>
        <translation>refuser</translation>
    </message>
    <message>
        <source>{best} wins {first} chips on average, {other} {second}.</source>
        <translation>{best} gagne {first} jetons en moyenne, {other} {second}.</translation>
    </message>
    <message>
        <source>{best} wins {first} chips on average; {other} loses {second}.</source>
        <translation>{best} gagne {first} jetons en moyenne&#xa0;; {other} en perd {second}.</translation>
    </message>
    <message>
        <source>{best} loses {first} chips on average, {other} {second}.</source>
        <translation>{best} perd {first} jetons en moyenne, {other} {second}.</translation>
    </message>
    <message>
        <source>These cards overrule the chart ({move}).</source>
        <translation>Ces cartes contredisent le tableau ({move}).</translation>
    </message>
    <message>
        <source>Dealer blackjack: {chance}.</source>
        <translation>Blackjack du croupier&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>Dealer busts: {chance}.</source>
        <translation>Le croupier saute&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>Values are for the whole round, a dealer blackjack included.</source>
        <translation>Les valeurs portent sur toute la manche, blackjack du croupier compris.</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>Avantage de la banque {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>Votre avantage {share}</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dures</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Souples</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>{hands} · one card short of a Charlie</source>
        <translation>{hands} · à une carte du Charlie</translation>
    </message>
    <message>
        <source>{hands} · two cards short of a Charlie</source>
        <translation>{hands} · à deux cartes du Charlie</translation>
    </message>
    <message>
        <source>{hand} (one card short)</source>
        <translation>{hand} (à une carte du Charlie)</translation>
    </message>
    <message>
        <source>{hand} (two cards short)</source>
        <translation>{hand} (à deux cartes du Charlie)</translation>
    </message>
    <message>
        <source>Hard {hand} against {up}</source>
        <translation>{hand} dur contre {up}</translation>
    </message>
    <message>
        <source>Soft {hand} against {up}</source>
        <translation>{hand} souple contre {up}</translation>
    </message>
    <message>
        <source>Pair {hand} against {up}</source>
        <translation>Paire {hand} contre {up}</translation>
    </message>
    <message>
        <source>H</source>
        <comment>hit, in a chart</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>S</source>
        <comment>stand, in a chart</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>D</source>
        <comment>double, in a chart</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>split, in a chart</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>R</source>
        <comment>surrender, in a chart</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>How the dealer ends if you stand</source>
        <translation>Où finit le croupier si vous restez</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Sabot actuel</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Win per 100 rounds</source>
        <translation>Gain / 100 manches</translation>
    </message>
    <message>
        <source>Swing per 100</source>
        <translation>Écart / 100</translation>
    </message>
    <message>
        <source>N0, in rounds</source>
        <translation>N0, en manches</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Risque de ruine</translation>
    </message>
    <message>
        <source>Deck estimate</source>
        <translation>Estimation des jeux</translation>
    </message>
    <message>
        <source>Exam ended early</source>
        <translation>Examen interrompu</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Pas encore réussi</translation>
    </message>
    <message>
        <source>Exam passed</source>
        <translation>Examen réussi</translation>
    </message>
    <message>
        <source>{count}: your ramp stays in this shoe.</source>
        <translation>{count}&#xa0;: votre rampe reste à ce sabot.</translation>
    </message>
    <message>
        <source>{count}: your ramp leaves for a new shoe.</source>
        <translation>{count}&#xa0;: votre rampe change de sabot.</translation>
    </message>
    <message>
        <source>No cost</source>
        <translation>Aucun coût</translation>
    </message>
    <message>
        <source>Other plays</source>
        <translation>Autres coups</translation>
    </message>
    <message>
        <source>An old exam of one shoe</source>
        <translation>Ancien examen</translation>
    </message>
    <message>
        <source>Passed, but you would lose</source>
        <translation>Réussi, mais vous perdriez</translation>
    </message>
    <message>
        <source>Passed, but you may lose</source>
        <translation>Réussi, mais gain incertain</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Non demandé</translation>
    </message>
    <message>
        <source>Played perfectly: {amount} chips an hour, risk of ruin {risk}.</source>
        <translation>Jeu parfait&#xa0;: {amount} jetons par heure, risque de ruine {risk}.</translation>
    </message>
    <message>
        <source>As you play it: {amount} chips an hour, risk of ruin {risk}.</source>
        <translation>Votre jeu&#xa0;: {amount} jetons par heure, risque de ruine {risk}.</translation>
    </message>
    <message>
        <source>Even perfect play does not win with this plan at this table.</source>
        <translation>Même un jeu parfait ne gagne pas avec ce plan à cette table.</translation>
    </message>
    <message>
        <source>At {rounds} rounds an hour, with a bankroll of {bankroll}.</source>
        <translation>À {rounds} manches par heure, avec une bankroll de {bankroll}.</translation>
    </message>
    <message>
        <source>Too little was asked to price your own game.</source>
        <translation>Trop peu de questions pour chiffrer votre jeu.</translation>
    </message>
    <message>
        <source>In the long run your own figure is likely to be from {low} to {high}.</source>
        <translation>À long terme, votre résultat devrait se situer entre {low} et {high}.</translation>
    </message>
    <message>
        <source>The low end allows for slips that one exam may not show.</source>
        <translation>Le bas de la fourchette tient compte d’erreurs qu’un seul examen peut ne pas révéler.</translation>
    </message>
    <message>
        <source>The cards were reordered to ask everything; the figures allow for it.</source>
        <translation>Les cartes ont été réordonnées pour tout demander&#xa0;; les chiffres en tiennent compte.</translation>
    </message>
    <message>
        <source>It fits the count that you had.</source>
        <translation>Cela colle au compte que vous aviez.</translation>
    </message>
    <message>
        <source>It fits your estimate of the decks.</source>
        <translation>Cela colle à votre estimation des jeux.</translation>
    </message>
    <message>
        <source>You said {said} decks; there were {actual}.</source>
        <translation>Vous avez dit {said} jeux&#xa0;; il en restait {actual}.</translation>
    </message>
    <message>
        <source>You said {said}; it was {actual}. It went astray between cards {first} and {last}.</source>
        <translation>Vous avez dit {said} au lieu de {actual}. L’erreur est entre les cartes {first} et {last}.</translation>
    </message>
    <message>
        <source>{hand}: {best}, not {move}.</source>
        <translation>{hand}&#xa0;: {best}, et non {move}.</translation>
    </message>
    <message>
        <source>One bet is often wrong</source>
        <translation>Une mise souvent fausse</translation>
    </message>
    <message>
        <source>Needs {share}</source>
        <translation>Il faut {share}</translation>
    </message>
    <message>
        <source>{amount} an hour, more risk</source>
        <translation>{amount} / h, plus risqué</translation>
    </message>
    <message>
        <source>No cost this time</source>
        <translation>Sans coût cette fois</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>{amount} / h</translation>
    </message>
    <message>
        <source>{risk} in {hours}</source>
        <translation>{risk} en {hours}</translation>
    </message>
    <message>
        <source>{number} h</source>
        <translation>{number} h</translation>
    </message>
    <message>
        <source>Never leave</source>
        <translation>Ne jamais partir</translation>
    </message>
    <message>
        <source>Leave at {count}</source>
        <translation>Partir à {count}</translation>
    </message>
    <message numerus="yes">
        <source>With %n other player(s).</source>
        <translation>
            <numerusform>Avec %n autre joueur.</numerusform>
            <numerusform>Avec %n autres joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table.</source>
        <translation>Sans autre joueur.</translation>
    </message>
    <message>
        <source>{system} is priced with no ace side count.</source>
        <translation>{system} est évalué sans compte séparé des as.</translation>
    </message>
    <message>
        <source>Bet at a count of {count}</source>
        <translation>Mise au compte {count}</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Bankroll</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Manches par heure</translation>
    </message>
    <message>
        <source>Trip, in hours</source>
        <translation>Séjour, en heures</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Largest spread</source>
        <translation>Amplitude maximale</translation>
    </message>
    <message>
        <source>Accepted risk, in %</source>
        <translation>Risque accepté, en&#xa0;%</translation>
    </message>
    <message>
        <source>An estimate for perfect play. Most players lose.</source>
        <translation>Une estimation pour un jeu parfait. La plupart des joueurs perdent.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, with its fraction dropped.</source>
        <translation>Le compte courant par jeu non encore vu, sans ses décimales.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, to the nearest whole number.</source>
        <translation>Le compte courant par jeu non encore vu, arrondi au plus près.</translation>
    </message>
    <message>
        <source>Key count</source>
        <translation>Compte clé</translation>
    </message>
    <message>
        <source>The running count from which you have the edge.</source>
        <translation>Le compte courant à partir duquel vous avez l’avantage.</translation>
    </message>
    <message>
        <source>You move to a fresh shoe, which costs {rounds} rounds with no bet.</source>
        <translation>Vous rejoignez un sabot neuf, ce qui coûte {rounds} manches sans miser.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Your bet at each count. At 0 you sit out, if somebody else plays.</source>
        <translation>Votre mise à chaque compte. À 0, vous passez, si quelqu’un d’autre joue.</translation>
    </message>
    <message>
        <source>The counts at which you leave basic strategy.</source>
        <translation>Les comptes auxquels vous quittez la stratégie de base.</translation>
    </message>
    <message>
        <source>Two hands of 150: the risk of one of 200, with more to win. Tap a bar to set it.</source>
        <translation>Deux mains de 150&#xa0;: le risque d’une de 200, pour un gain plus élevé. Touchez une barre.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, rounded down.</source>
        <translation>Le compte courant par jeu non encore vu, arrondi vers le bas.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>The share of your bet that you win, on average, at that count.</source>
        <translation>La part de votre mise que vous gagnez en moyenne à ce compte.</translation>
    </message>
    <message>
        <source>The average in chips, with rounds sat out. ± is the simulation&apos;s error.</source>
        <translation>La moyenne en jetons, manches passées comprises. ± est l’erreur de la simulation.</translation>
    </message>
    <message>
        <source>Two times in three, your result is this close to the average.</source>
        <translation>Deux fois sur trois, votre résultat ne s’écarte pas plus de la moyenne.</translation>
    </message>
    <message>
        <source>After so many rounds, five players in six are ahead.</source>
        <translation>Après ce nombre de manches, cinq joueurs sur six sont gagnants.</translation>
    </message>
    <message>
        <source>The win per 100 rounds with 10,000 chips, bet for the fastest growth.</source>
        <translation>Le gain pour 100 manches avec 10 000 jetons, misés pour croître au plus vite.</translation>
    </message>
    <message>
        <source>All the chips that you can afford to lose.</source>
        <translation>Tous les jetons que vous pouvez vous permettre de perdre.</translation>
    </message>
    <message>
        <source>The chance of ever losing the bankroll and, under it, within one trip.</source>
        <translation>Le risque de perdre la bankroll un jour et, dessous, en un seul séjour.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Your largest bet divided by your smallest.</source>
        <translation>Votre plus grosse mise divisée par la plus petite.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>The fan</source>
        <translation>L’éventail</translation>
    </message>
    <message>
        <source>Half of players are in the bright band, and 9 in 10 in the wide one.</source>
        <translation>La moitié des joueurs sont dans la bande claire, et 9 sur 10 dans la large.</translation>
    </message>
    <message>
        <source>All the cards</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>A dot marks a move that the cards left change.</source>
        <translation>Un point marque un coup que les cartes restantes changent.</translation>
    </message>
    <message>
        <source>Long hands</source>
        <translation>Mains longues</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>Ouvrir le PDF</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>(With a hint.)</source>
        <translation>(Avec un conseil.)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Graded by</source>
        <translation>Noté selon</translation>
    </message>
    <message>
        <source>Every decision is graded for your statistics, whether or not the coach speaks. The chart can be learned by heart; exact play also counts the cards gone. A change applies from the next round.</source>
        <translation>Chaque décision est notée pour vos statistiques, que le coach parle ou non. Le tableau s’apprend par cœur&#xa0;; le jeu exact tient aussi compte des cartes sorties. Un changement vaut dès la manche suivante.</translation>
    </message>
    <message>
        <source>“My count” grades your bets by your ramp, and your plays by your indices.</source>
        <translation>«&#xa0;Mon compte&#xa0;» note vos mises d’après votre rampe, et vos coups d’après vos indices.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Toutes les manches</translation>
    </message>
    <message>
        <source>With mistakes</source>
        <translation>Avec erreurs</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Finished rounds will appear here, ready to replay.</source>
        <translation>Les manches terminées apparaîtront ici, prêtes à être revues.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>That was the last card</source>
        <translation>C’était la dernière carte</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Today&apos;s ten</source>
        <translation>Les dix du jour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>See the scores</source>
        <translation>Voir les scores</translation>
    </message>
    <message>
        <source>Right: {best}.</source>
        <translation>Exact&#xa0;: {best}.</translation>
    </message>
    <message>
        <source>{best}, not {move}. That costs {cost}.</source>
        <translation>{best}, et non {move}. Cela coûte {cost}.</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Days played: {count}</source>
        <translation>Jours joués&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Go over the answers</source>
        <translation>Revoir les réponses</translation>
    </message>
    <message>
        <source>Carry on, {name}</source>
        <translation>Continuez, {name}</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>À vous, {name}</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>En bonne voie</translation>
    </message>
    <message>
        <source>Tricky hands today</source>
        <translation>Des mains difficiles</translation>
    </message>
    <message>
        <source>{verdict} · {right} of {hands} right</source>
        <translation>{verdict} · {right} sur {hands}</translation>
    </message>
    <message>
        <source>Keep counting</source>
        <translation>Continuez à compter</translation>
    </message>
    <message>
        <source>Count {count}</source>
        <translation>Compte {count}</translation>
    </message>
    <message>
        <source>Tap to show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>{best}, not {move}.</source>
        <translation>{best}, et non {move}.</translation>
    </message>
    <message>
        <source>Only the cards left made that a mistake. What does the chart say?</source>
        <translation>Seules les cartes restantes en ont fait une erreur. Que dit le tableau&#xa0;?</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Quel est le meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Right! And this hand?</source>
        <translation>Juste&#xa0;! Et cette main&#xa0;?</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Compte courant</translation>
    </message>
    <message>
        <source>Played cards pile up in a tray, so the room above them shows the decks left. Divide the running count by that to get the true count. The higher it is, the better the shoe is for you.</source>
        <translation>Les cartes jouées s’empilent dans un bac&#xa0;: le vide au-dessus montre les jeux restants. Divisez le compte courant par ce nombre&#xa0;: c’est le compte réel. Plus il est haut, plus le sabot vous est favorable.</translation>
    </message>
    <message>
        <source>What is the count?</source>
        <translation>Quel est le compte&#xa0;?</translation>
    </message>
    <message>
        <source>Tens and aces left in the shoe, the cards still to be dealt, help you. To follow them, start at {start} after the shuffle, and add the tag of each card that you see, as shown below.</source>
        <translation>Les dix et les as restés dans le sabot, les cartes à distribuer, vous aident. Pour les suivre, partez de {start} après le mélange, et ajoutez la valeur de chaque carte vue, indiquée ci-dessous.</translation>
    </message>
    <message>
        <source>Card by card: {sum}.</source>
        <translation>Carte par carte&#xa0;: {sum}.</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Compte réel</translation>
    </message>
    <message>
        <source>The running count is +4, with 2 decks left. What is the true count?</source>
        <translation>Le compte courant est de +4 et il reste 2 jeux. Quel est le compte réel&#xa0;?</translation>
    </message>
    <message>
        <source>4 divided by 2 is 2. The drills make all this a habit.</source>
        <translation>4 divisé par 2 font 2. Les exercices en feront une habitude.</translation>
    </message>
    <message>
        <source>These tags do not add up to 0, so the count itself allows for the cards played, and there is nothing to divide. Your edge begins at the key count, which the bet planner gives.</source>
        <translation>La somme de ces valeurs n’est pas nulle&#xa0;: le compte intègre déjà les cartes jouées, et il n’y a rien à diviser. Votre avantage commence au compte clé, indiqué dans votre plan de mises.</translation>
    </message>
    <message>
        <source>After these cards, the shoe is shuffled. What is the count then?</source>
        <translation>Après ces cartes, le sabot est mélangé. Quel est alors le compte&#xa0;?</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>La réponse est&#xa0;: {answer}.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Juste.</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>Jeux restants&#xa0;: {decks}.</translation>
    </message>
    <message>
        <source>Not {answer}.</source>
        <translation>Pas {answer}.</translation>
    </message>
    <message>
        <source>The full tray holds one deck. How much of it is still to be dealt?</source>
        <translation>La défausse pleine contient un jeu. Quelle part reste à distribuer&#xa0;?</translation>
    </message>
    <message>
        <source>The full tray holds all {decks} decks. How many are still in the shoe?</source>
        <translation>Plein, le bac contient les {decks} jeux. Combien en reste-t-il dans le sabot&#xa0;?</translation>
    </message>
    <message>
        <source>The running count is {count}. What is the true count?</source>
        <translation>Le compte courant est de {count}. Quel est le compte réel&#xa0;?</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>Red 7</source>
        <translation>Red 7</translation>
    </message>
    <message>
        <source>Hi-Opt II</source>
        <translation>Hi-Opt II</translation>
    </message>
    <message>
        <source>Omega II</source>
        <translation>Omega II</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>Halves</translation>
    </message>
    <message>
        <source>Own tags</source>
        <translation>Vos valeurs</translation>
    </message>
    <message>
        <source>True {count}</source>
        <translation>Réel {count}</translation>
    </message>
    <message>
        <source>Start at 0. Divide by the decks left, and bet and play by that true count.</source>
        <translation>Partez de 0. Divisez par les jeux restants, puis misez et jouez selon ce compte réel.</translation>
    </message>
    <message numerus="yes">
        <source>With %n deck(s), start at {count}. Bet and play by the running count.</source>
        <translation>
            <numerusform>Avec %n jeu, partez de {count}. Misez et jouez selon le compte courant.</numerusform>
            <numerusform>Avec %n jeux, partez de {count}. Misez et jouez selon le compte courant.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tags are backwards: a high count is bad for you. Swap + and −.</source>
        <translation>Ces valeurs sont inversées&#xa0;: un compte élevé vous dessert. Échangez + et −.</translation>
    </message>
    <message>
        <source>This count drifts down, so a good shoe looks like a fresh one. It will win little.</source>
        <translation>Ce compte tend à baisser&#xa0;: un bon sabot ressemble à un sabot neuf. Il rapportera peu.</translation>
    </message>
    <message>
        <source>Give ten tags, from the ace to the ten, not {found}.</source>
        <translation>Donnez dix valeurs, de l’as au dix, et non {found}.</translation>
    </message>
    <message>
        <source>“{found}” is not a tag. Give whole numbers or halves, from −{most} to +{most}.</source>
        <translation>«&#xa0;{found}&#xa0;» ne convient pas. Donnez des entiers ou des demis, de −{most} à +{most}.</translation>
    </message>
    <message>
        <source>Tags that are all the same count nothing.</source>
        <translation>Des valeurs toutes égales ne comptent rien.</translation>
    </message>
    <message>
        <source>Hard hands</source>
        <translation>Mains dures</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Mains souples</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>{part} of {total}</source>
        <translation>{part} sur {total}</translation>
    </message>
    <message>
        <source>The usual target: a deck in {time}, with no error.</source>
        <translation>L’objectif habituel&#xa0;: un jeu en {time}, sans erreur.</translation>
    </message>
    <message>
        <source>Your best: {time}.</source>
        <translation>Votre record&#xa0;: {time}.</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <translation>Record&#xa0;: {time}</translation>
    </message>
    <message>
        <source>A close call: {best} is a shade better.</source>
        <translation>C’est serré&#xa0;: «&#xa0;{best}&#xa0;» vaut à peine mieux.</translation>
    </message>
    <message>
        <source>It does not count for or against you.</source>
        <translation>Cela ne compte ni pour ni contre vous.</translation>
    </message>
    <message>
        <source>For most hands with this total, the chart says {move}.</source>
        <translation>Pour la plupart des mains de ce total, le tableau dit&#xa0;: «&#xa0;{move}&#xa0;».</translation>
    </message>
    <message>
        <source>Off the chart, and right for these cards.</source>
        <translation>Hors tableau, et juste pour ces cartes.</translation>
    </message>
    <message>
        <source>{score} right</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Off by {error}</source>
        <translation>Écart de {error}</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>Juste, en {time}</translation>
    </message>
    <message>
        <source>The count is:</source>
        <translation>Le compte est&#xa0;:</translation>
    </message>
    <message>
        <source>Cards counted: {number}.</source>
        <translation>Cartes comptées&#xa0;: {number}.</translation>
    </message>
    <message>
        <source>At worst you were off by {error}. Slow down until you make no error.</source>
        <translation>Votre plus grand écart&#xa0;: {error}. Ralentissez jusqu’à ne plus faire d’erreur.</translation>
    </message>
    <message>
        <source>You never lost the count.</source>
        <translation>Vous n’avez jamais perdu le compte.</translation>
    </message>
    <message>
        <source>You said {guess}; the count was {count}.</source>
        <translation>Vous avez dit {guess}&#xa0;; le compte était {count}.</translation>
    </message>
    <message>
        <source>No one card explains that, so there was more than one slip.</source>
        <translation>Aucune carte ne l’explique à elle seule&#xa0;: il y a eu plusieurs erreurs.</translation>
    </message>
    <message>
        <source>A slip on any one of the marked cards would explain it.</source>
        <translation>Une erreur sur une seule des cartes marquées l’expliquerait.</translation>
    </message>
    <message>
        <source>The count starts at {count}.</source>
        <translation>Le compte part de {count}.</translation>
    </message>
    <message>
        <source>{card}: {tag}. The count is {count}.</source>
        <translation>{card}&#xa0;: {tag}. Le compte est {count}.</translation>
    </message>
    <message>
        <source>Missing this card would give your answer.</source>
        <translation>Oublier cette carte donnerait votre réponse.</translation>
    </message>
    <message>
        <source>Counting this card the wrong way would give your answer.</source>
        <translation>Compter cette carte à l’envers donnerait votre réponse.</translation>
    </message>
    <message>
        <source>Decks in the full tray</source>
        <translation>Jeux au total</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>Jeux restants</translation>
    </message>
    <message>
        <source>A close call: a tray is hard to judge that finely. It is not counted.</source>
        <translation>Cas limite&#xa0;: la défausse est difficile à estimer si finement. Il ne compte pas.</translation>
    </message>
    <message>
        <source>Every bet was your ramp&apos;s.</source>
        <translation>Chaque mise suivait votre rampe.</translation>
    </message>
    <message>
        <source>The bets that you missed:</source>
        <translation>Les mises manquées&#xa0;:</translation>
    </message>
    <message>
        <source>{move} is right too, but your index says {best}.</source>
        <translation>«&#xa0;{move}&#xa0;» est juste aussi, mais votre indice dit «&#xa0;{best}&#xa0;».</translation>
    </message>
    <message>
        <source>No mistakes. These hands will come up less often.</source>
        <translation>Aucune erreur. Ces mains reviendront moins souvent.</translation>
    </message>
    <message>
        <source>These will come back soon:</source>
        <translation>Celles-ci reviendront bientôt&#xa0;:</translation>
    </message>
    <message>
        <source>Your time: {time}.</source>
        <translation>Votre temps&#xa0;: {time}.</translation>
    </message>
    <message>
        <source>You said {guess}, after {time}; the count was {count}. Slow down until you make no error.</source>
        <translation>Vous avez dit {guess}, après {time}&#xa0;; le compte était de {count}. Ralentissez jusqu’à ne plus vous tromper.</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Mixed hands</source>
        <translation>Mains mélangées</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>A whole shoe</source>
        <translation>Un sabot entier</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Mises</translation>
    </message>
    <message>
        <source>Trays judged right: {judged}. Counts converted right: {converted}.</source>
        <translation>Bacs bien estimés&#xa0;: {judged}. Comptes bien convertis&#xa0;: {converted}.</translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation>Vos scores</translation>
    </message>
    <message>
        <source>How far off you were</source>
        <translation>Vos écarts</translation>
    </message>
    <message>
        <source>Your times with no error</source>
        <translation>Vos temps sans erreur</translation>
    </message>
    <message>
        <source>Drills: {count}</source>
        <translation>Exercices&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>A discard tray, {share} full</source>
        <translation>Un bac de défausse, rempli à {share}</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>{count} de plus</translation>
    </message>
    <message>
        <source>Use “{name}”</source>
        <translation>Utiliser «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>A name has no spaces.</source>
        <translation>Un nom n’a pas d’espace.</translation>
    </message>
    <message>
        <source>Rename anyway</source>
        <translation>Renommer quand même</translation>
    </message>
    <message>
        <source>Give up a seat?</source>
        <translation>Céder une place&#xa0;?</translation>
    </message>
    <message>
        <source>{name} will join the others.</source>
        <translation>{name} rejoindra les autres.</translation>
    </message>
    <message>
        <source>It pays 2 to 1 if the dealer has a blackjack.</source>
        <translation>Elle paie 2 pour 1 si le croupier a un blackjack.</translation>
    </message>
    <message>
        <source>Show the reason</source>
        <translation>Voir la raison</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <translation>Comparer les coups</translation>
    </message>
    <message>
        <source>No side bet won</source>
        <translation>Aucun pari annexe ne gagne</translation>
    </message>
    <message>
        <source>Last round before the shuffle</source>
        <translation>Dernière manche avant le mélange</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Insured</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Insurance wins {amount}</source>
        <translation>Assurance {amount}</translation>
    </message>
    <message>
        <source>Insurance wins</source>
        <translation>Assurance gagnée</translation>
    </message>
    <message>
        <source>Insurance lost</source>
        <translation>Assurance perdue</translation>
    </message>
    <message>
        <source>One card from Charlie</source>
        <translation>À une carte du Charlie</translation>
    </message>
    <message>
        <source>1 to Charlie</source>
        <translation>À 1 du Charlie</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Rendue</translation>
    </message>
    <message>
        <source>You sat this one out</source>
        <translation>Vous passiez cette manche</translation>
    </message>
    <message>
        <source>Even with a {chance} chance of a dealer blackjack, playing on beats giving up half.</source>
        <translation>Même avec {chance} de risque de blackjack du croupier, mieux vaut jouer que céder la moitié.</translation>
    </message>
    <message>
        <source>One more card makes you the favourite, so put twice as much on it.</source>
        <translation>Avec une carte de plus vous êtes favori&#xa0;: misez le double.</translation>
    </message>
    <message>
        <source>Give up this hand and keep half your bet. Playing {total} here would lose more, on average.</source>
        <translation>Abandonnez cette main et gardez la moitié de la mise. Jouer ce {total} coûterait plus, en moyenne.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one hand of {total}.</source>
        <translation>Deux mains commençant par {card} gagnent plus que ce seul {total}.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one hand of {total}.</source>
        <translation>Deux mains commençant par {card} perdent moins que ce seul {total}.</translation>
    </message>
    <message>
        <source>No card can bust you, and any card makes a Charlie.</source>
        <translation>Aucune carte ne peut vous faire sauter, et toutes font un Charlie.</translation>
    </message>
    <message>
        <source>One more card makes a Charlie {chance} of the time.</source>
        <translation>Une carte de plus fait un Charlie dans {chance} des cas.</translation>
    </message>
    <message>
        <source>No card can take this hand over 21.</source>
        <translation>Aucune carte ne fera dépasser 21 à cette main.</translation>
    </message>
    <message>
        <source>As it is, {total} wins {chance} of the time, and no card can bust you.</source>
        <translation>Tel quel, {total} gagne dans {chance} des cas, et aucune carte ne peut vous faire sauter.</translation>
    </message>
    <message>
        <source>As it is, {total} wins {chance} of the time, so a card is worth the risk.</source>
        <translation>Tel quel, {total} gagne dans {chance} des cas&#xa0;: une carte vaut le risque.</translation>
    </message>
    <message>
        <source>{total} already wins {chance} of the time.</source>
        <translation>{total} gagne déjà dans {chance} des cas.</translation>
    </message>
    <message>
        <source>The dealer busts {chance} of the time. Leave that risk to the dealer.</source>
        <translation>Le croupier saute dans {chance} des cas. Laissez-lui ce risque.</translation>
    </message>
    <message>
        <source>Another card would bust you {chance} of the time.</source>
        <translation>Une carte de plus vous ferait sauter dans {chance} des cas.</translation>
    </message>
    <message>
        <source>Another card would not improve your chances.</source>
        <translation>Une carte de plus n’améliorerait pas vos chances.</translation>
    </message>
    <message>
        <source>Keep those chips for playing this hand.</source>
        <translation>Gardez ces jetons pour jouer cette main.</translation>
    </message>
    <message>
        <source>Insurance needs a dealer blackjack 1 time in 3. The chance is {chance}.</source>
        <translation>L’assurance exige un blackjack du croupier 1 fois sur 3. La probabilité est de {chance}.</translation>
    </message>
    <message>
        <source>Blackjack!</source>
        <translation>Blackjack&#xa0;!</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Vous gagnez {amount}</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>Vous perdez {amount}</translation>
    </message>
    <message>
        <source>You win the hand</source>
        <translation>Main gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>Dealer wins</source>
        <translation>Le croupier gagne</translation>
    </message>
    <message>
        <source>Five-card Charlie!</source>
        <translation>Charlie à cinq cartes&#xa0;!</translation>
    </message>
    <message>
        <source>Six-card Charlie!</source>
        <translation>Charlie à six cartes&#xa0;!</translation>
    </message>
    <message>
        <source>Seven-card Charlie!</source>
        <translation>Charlie à sept cartes&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>{name} gagne la main</translation>
    </message>
    <message>
        <source>{names} win the hand</source>
        <translation>{names} gagnent la main</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>{names} win</source>
        <translation>{names} gagnent</translation>
    </message>
    <message>
        <source>Side bets {amount}</source>
        <translation>Paris annexes {amount}</translation>
    </message>
    <message>
        <source>{count} cards without busting win at once</source>
        <translation>{count} cartes sans dépasser 21 gagnent aussitôt</translation>
    </message>
    <message>
        <source>No hand was left for the dealer to beat</source>
        <translation>Le croupier n’avait plus de main à battre</translation>
    </message>
    <message>
        <source>Against the dealer&apos;s {total}: {won} won, {lost} lost</source>
        <translation>Contre le {total} du croupier&#xa0;: gagné {won}, perdu {lost}</translation>
    </message>
    <message>
        <source>The dealer busts with {total}: every hand still standing wins</source>
        <translation>Le croupier saute avec {total}&#xa0;: toute main en jeu gagne</translation>
    </message>
    <message>
        <source>Only a blackjack beats the dealer&apos;s 21</source>
        <translation>Seul un blackjack bat le 21 du croupier</translation>
    </message>
    <message>
        <source>Only 21 beats the dealer</source>
        <translation>Seul 21 bat le croupier</translation>
    </message>
    <message>
        <source>It takes {total} or more to beat the dealer</source>
        <translation>Il faut {total} ou plus pour battre le croupier</translation>
    </message>
    <message>
        <source>Dealer blackjack</source>
        <translation>Blackjack du croupier</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Le croupier saute</translation>
    </message>
    <message>
        <source>Dealer has {total}</source>
        <translation>Le croupier a {total}</translation>
    </message>
    <message>
        <source>House {profit}</source>
        <translation>Banque {profit}</translation>
    </message>
    <message>
        <source>House breaks even</source>
        <translation>Banque à l’équilibre</translation>
    </message>
    <message>
        <source>The dealer has a blackjack, and insurance pays 2 to 1</source>
        <translation>Le croupier a un blackjack, et l’assurance paie 2 pour 1</translation>
    </message>
    <message>
        <source>Blackjack takes only the original bet: doubles and splits are returned</source>
        <translation>Le blackjack ne prend que la mise initiale&#xa0;: le reste est rendu</translation>
    </message>
    <message>
        <source>An early surrender keeps half the bet, even against a blackjack</source>
        <translation>L’abandon anticipé sauve la moitié de la mise, même contre un blackjack</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack takes the whole bet, even after a surrender</source>
        <translation>Le blackjack du croupier prend toute la mise, même après un abandon</translation>
    </message>
    <message>
        <source>Only the dealer&apos;s blackjack beats a Charlie</source>
        <translation>Seul le blackjack du croupier bat un Charlie</translation>
    </message>
    <message>
        <source>Blackjack against blackjack</source>
        <translation>Blackjack contre blackjack</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other hand</source>
        <translation>Le blackjack du croupier bat toute autre main</translation>
    </message>
    <message>
        <source>Pays {ratio}</source>
        <translation>Paie {ratio}</translation>
    </message>
    <message>
        <source>{mine} is over 21</source>
        <translation>{mine} dépasse 21</translation>
    </message>
    <message>
        <source>You keep half your bet</source>
        <translation>Vous gardez la moitié de la mise</translation>
    </message>
    <message>
        <source>The dealer busts with {theirs}</source>
        <translation>Le croupier saute avec {theirs}</translation>
    </message>
    <message>
        <source>{mine} beats {theirs}</source>
        <translation>{mine} bat {theirs}</translation>
    </message>
    <message>
        <source>{mine} each: you keep your bet</source>
        <translation>{mine} partout&#xa0;: vous gardez la mise</translation>
    </message>
    <message>
        <source>The dealer stops on {theirs}: already ahead</source>
        <translation>Le croupier s’arrête à {theirs}&#xa0;: il mène déjà</translation>
    </message>
    <message>
        <source>The dealer&apos;s {theirs} beats {mine}</source>
        <translation>Le {theirs} du croupier bat {mine}</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>À vous, {name}</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Virtuel</translation>
    </message>
    <message>
        <source>plays first</source>
        <translation>joue en premier</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Débute</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>En tête</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Badges: {share}</source>
        <translation>Badges&#xa0;: {share}</translation>
    </message>
    <message>
        <source>{name} has earned {count} badges! They are in Your record.</source>
        <translation>{name} a obtenu {count} badges&#xa0;! Ils sont dans Votre parcours.</translation>
    </message>
    <message>
        <source>A badge for {name}: {badges}!</source>
        <translation>Un badge pour {name}&#xa0;: {badges}&#xa0;!</translation>
    </message>
    <message>
        <source>Badges for {name}: {badges}!</source>
        <translation>Des badges pour {name}&#xa0;: {badges}&#xa0;!</translation>
    </message>
    <message>
        <source>Count a deck in {goal} seconds, with no error.</source>
        <translation>Comptez un jeu en {goal} secondes, sans erreur.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Dans les règles</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>Soft touch</source>
        <translation>Tout en souplesse</translation>
    </message>
    <message>
        <source>Double or nothing</source>
        <translation>Quitte ou double</translation>
    </message>
    <message>
        <source>Parting ways</source>
        <translation>Chacun sa route</translation>
    </message>
    <message>
        <source>Wise retreat</source>
        <translation>Sage retraite</translation>
    </message>
    <message>
        <source>No sale</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Make {goal} right decisions in a row at a table, with no hint.</source>
        <translation>Prenez {goal} bonnes décisions de suite à une table, sans conseil.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win a hand.</source>
        <translation>Gagnez une main.</translation>
    </message>
    <message>
        <source>A natural</source>
        <translation>Un naturel</translation>
    </message>
    <message>
        <source>Be dealt a blackjack: an ace and a ten-value card.</source>
        <translation>Recevez un blackjack&#xa0;: un as et une carte valant dix.</translation>
    </message>
    <message>
        <source>Hello, Charlie</source>
        <translation>Bonjour, Charlie</translation>
    </message>
    <message>
        <source>Win with a Charlie, as at the Party table.</source>
        <translation>Gagnez avec un Charlie, comme à la table Fête.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>Earn a star at a venue of the career.</source>
        <translation>Gagnez une étoile à une étape de la carrière.</translation>
    </message>
    <message>
        <source>Play a hard 12 to 16 right {goal} times in a row, with no hint.</source>
        <translation>Jouez bien un 12 à 16 dur {goal} fois de suite, sans conseil.</translation>
    </message>
    <message>
        <source>Play a soft hand right {goal} times in a row, with no hint.</source>
        <translation>Jouez bien une main souple {goal} fois de suite, sans conseil.</translation>
    </message>
    <message>
        <source>Double rightly {goal} times in a row, missing none, with no hint.</source>
        <translation>Doublez à raison {goal} fois de suite, sans oubli ni conseil.</translation>
    </message>
    <message>
        <source>Play a pair right {goal} times in a row, with no hint.</source>
        <translation>Jouez bien une paire {goal} fois de suite, sans conseil.</translation>
    </message>
    <message>
        <source>Surrender rightly {goal} times in a row, missing none, with no hint.</source>
        <translation>Abandonnez à raison {goal} fois de suite, sans oubli ni conseil.</translation>
    </message>
    <message>
        <source>Answer the offer of insurance right {goal} times in a row, with no hint.</source>
        <translation>Répondez bien à l’offre d’assurance {goal} fois de suite, sans conseil.</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Vingt sur vingt</translation>
    </message>
    <message>
        <source>Get all {goal} hands of a strategy drill right.</source>
        <translation>Réussissez les {goal} mains d’un exercice de stratégie.</translation>
    </message>
    <message>
        <source>Hard as nails</source>
        <translation>Dur à cuire</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s hard hands in the drills.</source>
        <translation>Apprenez toutes les mains dures d’une table dans les exercices.</translation>
    </message>
    <message>
        <source>Ace up the sleeve</source>
        <translation>Un as dans la manche</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s soft hands in the drills.</source>
        <translation>Apprenez toutes les mains souples d’une table dans les exercices.</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Les deux font la paire</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s pairs in the drills.</source>
        <translation>Apprenez toutes les paires d’une table dans les exercices.</translation>
    </message>
    <message>
        <source>Off by heart</source>
        <translation>Par cœur</translation>
    </message>
    <message>
        <source>Learn a table&apos;s whole chart in the drills.</source>
        <translation>Apprenez tout le tableau d’une table dans les exercices.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <translation>Le compte est bon</translation>
    </message>
    <message>
        <source>Count a deck with no error in the running count drill.</source>
        <translation>Comptez un jeu sans erreur dans l’exercice de compte courant.</translation>
    </message>
    <message>
        <source>Quick eye</source>
        <translation>Œil vif</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Second level</source>
        <translation>Niveau deux</translation>
    </message>
    <message>
        <source>Count a deck with no error in Hi-Opt II, Omega II, Zen or Halves.</source>
        <translation>Comptez un jeu sans erreur en Hi-Opt II, Omega II, Zen ou Halves.</translation>
    </message>
    <message>
        <source>True believer</source>
        <translation>Dans le vrai</translation>
    </message>
    <message>
        <source>Get all {goal} answers of a true count drill right.</source>
        <translation>Donnez les {goal} bonnes réponses d’un exercice de compte réel.</translation>
    </message>
    <message>
        <source>Perfect ten</source>
        <translation>Dix sur dix</translation>
    </message>
    <message>
        <source>Get all of Today&apos;s ten right, on any day.</source>
        <translation>Réussissez les dix du jour, n’importe quel jour.</translation>
    </message>
    <message>
        <source>Top of the podium</source>
        <translation>En haut du podium</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>Gagnez une soirée jeu.</translation>
    </message>
    <message>
        <source>Ten close hands at the Casino rules, the same for everyone. You start with 100, and each answer takes off what it costs.</source>
        <translation>Dix mains serrées aux règles du Casino, les mêmes pour tous. Vous partez de 100, et chaque réponse retire ce qu’elle coûte.</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Hand of the night</source>
        <translation>Main de la soirée</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Plus belle remontée</translation>
    </message>
    <message>
        <source>Sharpest play</source>
        <translation>Jeu le plus juste</translation>
    </message>
    <message>
        <source>Most hands won</source>
        <translation>Le plus de mains gagnées</translation>
    </message>
    <message>
        <source>The coach is counting…</source>
        <translation>Le coach fait les comptes…</translation>
    </message>
    <message>
        <source>{names} · down to {low}, then won {amount}</source>
        <translation>{names} · plus que {low}, puis {amount} regagnés</translation>
    </message>
    <message numerus="yes">
        <source>%n winning hand(s)</source>
        <translation>
            <numerusform>%n main gagnante</numerusform>
            <numerusform>%n mains gagnantes</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} · every move right</source>
        <translation>{names} · un sans-faute</translation>
    </message>
    <message>
        <source>{names} · {right} of {moves} moves right</source>
        <translation>{names} · bons choix&#xa0;: {right} sur {moves}</translation>
    </message>
    <message>
        <source>{name} hit a side bet, and won {amount}</source>
        <translation>{name} a réussi un pari annexe et gagné {amount}</translation>
    </message>
    <message>
        <source>{name} split {card}–{card}, and won {amount}</source>
        <translation>{name} a séparé {card}–{card} et gagné {amount}</translation>
    </message>
    <message>
        <source>{name} doubled to {total}, and won {amount}</source>
        <translation>{name} a doublé, fait {total} et gagné {amount}</translation>
    </message>
    <message>
        <source>{name} had a blackjack, and won {amount}</source>
        <translation>{name} a fait blackjack et gagné {amount}</translation>
    </message>
    <message>
        <source>{name} won {amount} with {total}</source>
        <translation>{name} a gagné {amount} avec {total}</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} joueurs</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message>
        <source>Bets are now {least} to {most}.</source>
        <translation>Les mises vont maintenant de {least} à {most}.</translation>
    </message>
    <message>
        <source>A lifeline brings {names} up to {least}.</source>
        <translation>Un coup de pouce remet {names} à {least}.</translation>
    </message>
    <message>
        <source>Ahead at the deal: {names}, with {chips}</source>
        <translation>En tête à la donne&#xa0;: {names}, avec {chips}</translation>
    </message>
    <message>
        <source>#{rank}</source>
        <translation>n° {rank}</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>La soirée est finie</translation>
    </message>
    <message>
        <source>{name}&apos;s night</source>
        <translation>La soirée de {name}</translation>
    </message>
    <message>
        <source>{names} wins the night</source>
        <translation>{names} gagne la soirée</translation>
    </message>
    <message>
        <source>{names} share the night</source>
        <translation>{names} gagnent ex æquo</translation>
    </message>
    <message>
        <source>Nights won</source>
        <translation>Soirées gagnées</translation>
    </message>
    <message>
        <source>Each game night will be kept here, with its winner.</source>
        <translation>Chaque soirée sera gardée ici, avec son gagnant.</translation>
    </message>
    <message>
        <source>Start a game night</source>
        <translation>Lancer une soirée</translation>
    </message>
    <message>
        <source>Past nights</source>
        <translation>Soirées passées</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>And the night goes to…</source>
        <translation>Et la soirée revient à…</translation>
    </message>
    <message>
        <source>{table}, modified</source>
        <translation>{table}, modifiée</translation>
    </message>
    <message>
        <source>{move}, otherwise {fallback}</source>
        <translation>{move}, sinon {fallback}</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Pas d’assurance</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Pas de double</translation>
    </message>
    <message>
        <source>Double on 9, 10 or 11 only</source>
        <translation>Doubler sur 9, 10 ou 11 seulement</translation>
    </message>
    <message>
        <source>Double on 10 or 11 only</source>
        <translation>Doubler sur 10 ou 11 seulement</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Pas de double après séparation</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>Pas d’abandon</translation>
    </message>
    <message>
        <source>Late surrender: not against a blackjack</source>
        <translation>Abandon tardif&#xa0;: pas contre un blackjack</translation>
    </message>
    <message>
        <source>Early surrender: even against a blackjack</source>
        <translation>Abandon anticipé&#xa0;: même contre un blackjack</translation>
    </message>
    <message>
        <source>Early surrender, but none against an ace</source>
        <translation>Abandon anticipé, sauf contre un as</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Pas de séparation</translation>
    </message>
    <message>
        <source>Split to {count} hands at most</source>
        <translation>Séparer jusqu’à {count} mains</translation>
    </message>
    <message>
        <source>Split the same rank only: K-K, not K-Q</source>
        <translation>Séparer à rang égal&#xa0;: deux rois, pas roi-dame</translation>
    </message>
    <message>
        <source>Aces may be split again</source>
        <translation>Les as peuvent être séparés de nouveau</translation>
    </message>
    <message>
        <source>Split aces may be hit</source>
        <translation>On peut tirer sur des as séparés</translation>
    </message>
    <message>
        <source>Split aces may not be doubled</source>
        <translation>Pas de double sur des as séparés</translation>
    </message>
    <message>
        <source>No peek: the dealer does not check for blackjack</source>
        <translation>Le croupier ne vérifie pas s’il a un blackjack</translation>
    </message>
    <message>
        <source>No hole card: the dealer&apos;s second card comes last</source>
        <translation>Sans carte cachée&#xa0;: le croupier tire en dernier</translation>
    </message>
    <message>
        <source>A dealer blackjack takes original bets only</source>
        <translation>Un blackjack du croupier ne prend que la mise initiale</translation>
    </message>
    <message>
        <source>Charlie: {count} cards without busting win</source>
        <translation>Charlie&#xa0;: {count} cartes sans sauter gagnent</translation>
    </message>
    <message>
        <source>Side bets: Perfect Pairs and 21+3</source>
        <translation>Paris annexes&#xa0;: Paires parfaites et 21+3</translation>
    </message>
    <message>
        <source>Penetration: the share dealt before a shuffle</source>
        <translation>Pénétration&#xa0;: la part distribuée avant de mélanger</translation>
    </message>
    <message>
        <source>Penetration: a shuffle before every round</source>
        <translation>Pénétration&#xa0;: on mélange à chaque manche</translation>
    </message>
    <message>
        <source>your edge {share}</source>
        <translation>av. joueur {share}</translation>
    </message>
    <message>
        <source>house edge {share}</source>
        <translation>av. banque {share}</translation>
    </message>
    <message>
        <source>The average share of each bet, with the best play</source>
        <translation>La part moyenne de la mise, en jouant au mieux</translation>
    </message>
    <message>
        <source>Your hand is on the left, the dealer&apos;s card on top.</source>
        <translation>Votre main à gauche, la carte du croupier en haut.</translation>
    </message>
    <message>
        <source>For hands of {fewer} and {more} cards. Play any other total as usual.</source>
        <translation>Pour les mains de {fewer} et {more} cartes. Jouez les autres totaux comme d’habitude.</translation>
    </message>
    <message>
        <source>Backing up your games, and bringing them up to date…</source>
        <translation>Sauvegarde et mise à jour de vos parties…</translation>
    </message>
    <message>
        <source>Working out the indices… {share}</source>
        <translation>Calcul des indices… {share}</translation>
    </message>
    <message>
        <source>You learn no indices at this table. Choose some on the Indices page.</source>
        <translation>Vous n’apprenez aucun indice à cette table. Choisissez-en sur la page Indices.</translation>
    </message>
    <message>
        <source>What is your move at this count?</source>
        <translation>Que jouez-vous à ce compte&#xa0;?</translation>
    </message>
    <message>
        <source>Learning {count} gives {share} of what they all gain.</source>
        <translation>En apprendre {count} donne {share} du gain total.</translation>
    </message>
    <message>
        <source>Your own choice</source>
        <translation>Votre sélection</translation>
    </message>
    <message>
        <source>You learn no index here: follow the chart.</source>
        <translation>Vous n’apprenez aucun indice ici&#xa0;: suivez le tableau.</translation>
    </message>
    <message>
        <source>Your book</source>
        <translation>Votre livre</translation>
    </message>
    <message>
        <source>{gain} in 100 rounds</source>
        <translation>{gain} en 100 manches</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Conseillés</translation>
    </message>
    <message>
        <source>Illustrious 18</source>
        <translation>Illustrious 18</translation>
    </message>
    <message>
        <source>Illustrious 18 + Fab 4</source>
        <translation>Illustrious 18 + Fab 4</translation>
    </message>
    <message>
        <source>Every play</source>
        <translation>Tous les indices</translation>
    </message>
    <message>
        <source>No index plays</source>
        <translation>Aucun indice</translation>
    </message>
    <message>
        <source>The most valuable</source>
        <translation>Les plus rentables</translation>
    </message>
    <message>
        <source>The best for flat bets</source>
        <translation>Les meilleurs à mise fixe</translation>
    </message>
    <message>
        <source>{move} at {index} or more; below that, {other}.</source>
        <translation>{move} à {index} ou plus&#xa0;; en dessous, {other}.</translation>
    </message>
    <message>
        <source>When “{move}” is not offered: {play}</source>
        <translation>Sans l’option «&#xa0;{move}&#xa0;»&#xa0;: {play}</translation>
    </message>
    <message>
        <source>Never take insurance.</source>
        <translation>Ne prenez jamais l’assurance.</translation>
    </message>
    <message>
        <source>Take insurance at {index} or more.</source>
        <translation>Assurez à {index} ou plus.</translation>
    </message>
    <message>
        <source>{sign}: stand at a running count of +4 or more. {other}: hit below 0.</source>
        <translation>{sign}&#xa0;: rester à un compte courant de +4 ou plus. {other}&#xa0;: tirer sous 0.</translation>
    </message>
    <message>
        <source>{sign}: stand at a true count of +4 or more. {other}: hit below 0.</source>
        <translation>{sign}&#xa0;: rester à un compte réel de +4 ou plus. {other}&#xa0;: tirer sous 0.</translation>
    </message>
    <message>
        <source>A small letter is for when the first move is not offered.</source>
        <translation>Une minuscule vaut quand le premier choix n’est pas proposé.</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Indices de jeu</translation>
    </message>
    <message>
        <source>Choose your indices</source>
        <translation>Choisir vos indices</translation>
    </message>
    <message>
        <source>Indices to learn</source>
        <translation>Indices à apprendre</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Never split tens</source>
        <translation>Ne pas séparer les 10</translation>
    </message>
    <message>
        <source>How good is this system?</source>
        <translation>Que vaut ce système&#xa0;?</translation>
    </message>
    <message>
        <source>Show on the chart</source>
        <translation>Voir sur le tableau</translation>
    </message>
    <message>
        <source>An index is the count at which the best move changes. Tick those that you learn, or tap one to use your book&apos;s. The gains are in chips, with a bet ramp.</source>
        <translation>Un indice est le compte où le meilleur choix change. Cochez ceux que vous apprenez, ou touchez-en un pour suivre votre livre. Les gains sont en jetons, avec une rampe de mises.</translation>
    </message>
    <message>
        <source>Your index</source>
        <translation>Votre indice</translation>
    </message>
    <message>
        <source>The two moves are worth the same at a count of {count}. Knowing it gains {gain} chips in 100 rounds with a ramp from the minimum bet, and {flat} without.</source>
        <translation>Les deux choix se valent à un compte de {count}. Le savoir rapporte {gain} jetons en 100 manches avec une rampe partant de la mise minimale, et {flat} sans.</translation>
    </message>
    <message>
        <source>Learn this play</source>
        <translation>Apprendre cet indice</translation>
    </message>
    <message>
        <source>Put back {index}</source>
        <translation>Remettre {index}</translation>
    </message>
    <message>
        <source>Learn the top {count}</source>
        <translation>Apprendre jusqu’au nº {count}</translation>
    </message>
    <message>
        <source>How well the count tells when to raise the bet, and when to insure. 1 is perfect.</source>
        <translation>À quel point le compte dit quand miser plus, et quand s’assurer. 1 est parfait.</translation>
    </message>
    <message>
        <source>What your edge gains when one such card leaves a full shoe.</source>
        <translation>Ce que gagne votre avantage quand une telle carte quitte un sabot plein.</translation>
    </message>
    <message>
        <source>Betting correlation · insurance correlation</source>
        <translation>Corrélation de mise · corrélation d’assurance</translation>
    </message>
    <message>
        <source>Hi-Opt II and Omega II are shown with no ace side count.</source>
        <translation>Hi-Opt II et Omega II sont évalués sans compte séparé des as.</translation>
    </message>
    <message>
        <source>Effects of removal</source>
        <translation>Effets de retrait</translation>
    </message>
    <message>
        <source>After {hours}, 9 players in 10 have from {least} to {most} chips.</source>
        <translation>Après {hours}, 9 joueurs sur 10 ont de {least} à {most} jetons.</translation>
    </message>
    <message>
        <source>Bankroll and trip</source>
        <translation>Bankroll et séjour</translation>
    </message>
    <message>
        <source>Trip card</source>
        <translation>Fiche de séjour</translation>
    </message>
    <message>
        <source>Where your bankroll may go</source>
        <translation>Où peut aller la bankroll</translation>
    </message>
    <message>
        <source>Your bet at each count</source>
        <translation>Votre mise par compte</translation>
    </message>
    <message>
        <source>Leaving for a fresh shoe</source>
        <translation>Partir pour un sabot neuf</translation>
    </message>
    <message>
        <source>Drag, or tap to type</source>
        <translation>Glissez ou touchez</translation>
    </message>
    <message>
        <source>Half, and 9 in 10</source>
        <translation>1 sur 2, et 9 sur 10</translation>
    </message>
    <message>
        <source>Use this ramp</source>
        <translation>Adopter cette rampe</translation>
    </message>
    <message>
        <source>Playing every round</source>
        <translation>Jouer chaque manche</translation>
    </message>
    <message>
        <source>Sitting out low counts</source>
        <translation>Passer les comptes bas</translation>
    </message>
    <message>
        <source>Best ramp for me</source>
        <translation>Ma meilleure rampe</translation>
    </message>
    <message>
        <source>Practise this ramp</source>
        <translation>Travailler cette rampe</translation>
    </message>
    <message>
        <source>“Best ramp for me” keeps to this spread and this risk of ruin.</source>
        <translation>«&#xa0;Ma meilleure rampe&#xa0;» respecte cette amplitude et ce risque de ruine.</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>{count}: {move} on {hand} against {up} from {index}.</source>
        <translation>{count}&#xa0;: {move} avec {hand} contre {up} à partir de {index}.</translation>
    </message>
    <message>
        <source>{count}: {move} on {hand} against {up} below {index}.</source>
        <translation>{count}&#xa0;: {move} avec {hand} contre {up} en dessous de {index}.</translation>
    </message>
    <message>
        <source>{count}: take insurance from {index}.</source>
        <translation>{count}&#xa0;: s’assurer à partir de {index}.</translation>
    </message>
    <message>
        <source>{count}: take insurance only from {index}.</source>
        <translation>{count}&#xa0;: ne s’assurer qu’à partir de {index}.</translation>
    </message>
    <message>
        <source>{count}: play on with {hand} against {up}. The index for surrender is {index}.</source>
        <translation>{count}&#xa0;: continuer avec {hand} contre {up}. L’indice de l’abandon est {index}.</translation>
    </message>
    <message>
        <source>{count}: your ramp sits the round out.</source>
        <translation>{count}&#xa0;: votre rampe passe cette manche.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}, and {bet} is about the same risk.</source>
        <translation>{count}&#xa0;: votre rampe mise {due}, et {bet} présente à peu près le même risque.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}.</source>
        <translation>{count}&#xa0;: votre rampe mise {due}.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}, not {bet}.</source>
        <translation>{count}&#xa0;: votre rampe mise {due}, et non {bet}.</translation>
    </message>
    <message>
        <source>A close call: a fair estimate of the decks left explains it.</source>
        <translation>C’était serré&#xa0;: une estimation raisonnable des jeux restants l’explique.</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>{total} souple</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>an 8</source>
        <translation>un 8</translation>
    </message>
    <message>
        <source>a {value}</source>
        <translation>un {value}</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>Tronquer</translation>
    </message>
    <message>
        <source>Round off</source>
        <translation>Au plus près</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Tap a round to replay it</source>
        <translation>Touchez une manche pour la revoir</translation>
    </message>
    <message>
        <source>None. Well counted!</source>
        <translation>Aucune. Bien compté&#xa0;!</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Replay the exam</source>
        <translation>Revoir l’examen</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>Nouvel examen</translation>
    </message>
    <message>
        <source>Bets; a white line is your ramp&apos;s</source>
        <translation>Mises&#xa0;; le trait blanc est celle de votre rampe</translation>
    </message>
    <message>
        <source>Start at {count}</source>
        <translation>Commencer à {count}</translation>
    </message>
    <message>
        <source>Go on from {count}</source>
        <translation>Reprendre à {count}</translation>
    </message>
    <message>
        <source>Count every card as it is shown. Now and then you will be asked for the count.</source>
        <translation>Comptez chaque carte dès qu’elle est visible. Le compte vous sera demandé de temps en temps.</translation>
    </message>
    <message>
        <source>Turn the next card</source>
        <translation>Retourner la carte suivante</translation>
    </message>
    <message>
        <source>Next marked card</source>
        <translation>Carte marquée suivante</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>Carte par carte</translation>
    </message>
    <message>
        <source>A trend will show here after some more play.</source>
        <translation>La tendance apparaîtra ici quand vous aurez joué davantage.</translation>
    </message>
    <message>
        <source>Total {amount}</source>
        <translation>Total {amount}</translation>
    </message>
    <message>
        <source>{amount} each</source>
        <translation>{amount} chacune</translation>
    </message>
    <message>
        <source>The exam</source>
        <translation>L’examen</translation>
    </message>
    <message>
        <source>Time up</source>
        <translation>Écoulé</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Non réussi</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>The old exam of one shoe, which no longer counts</source>
        <translation>Ancien examen d’un seul sabot, qui ne compte plus</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace: {late} of {timed} answers late</source>
        <translation>Rythme du croupier&#xa0;: {late} en retard sur {timed}</translation>
    </message>
    <message>
        <source>Mr Fox</source>
        <translation>M. Renard</translation>
    </message>
    <message>
        <source>Ms Hare</source>
        <translation>Mme Lièvre</translation>
    </message>
    <message>
        <source>Ms Tortoise</source>
        <translation>Mme Tortue</translation>
    </message>
    <message>
        <source>Dr Owl</source>
        <translation>Dr Hibou</translation>
    </message>
    <message>
        <source>Mr Bear</source>
        <translation>M. Ours</translation>
    </message>
    <message>
        <source>Ms Magpie</source>
        <translation>Mme Pie</translation>
    </message>
    <message>
        <source>Mr Otter</source>
        <translation>M. Loutre</translation>
    </message>
    <message>
        <source>Bets the least, until the last round.</source>
        <translation>Mise le minimum, sauf à la fin.</translation>
    </message>
    <message>
        <source>Bets a tenth of his chips.</source>
        <translation>Mise un dixième de ses jetons.</translation>
    </message>
    <message>
        <source>Always bets the most.</source>
        <translation>Mise toujours le maximum.</translation>
    </message>
    <message>
        <source>Bets on a whim, and on every side bet.</source>
        <translation>Mise selon son humeur, et sur tous les paris annexes.</translation>
    </message>
    <message>
        <source>Counts the cards, and bets by the count.</source>
        <translation>Mise selon le compte des cartes.</translation>
    </message>
    <message>
        <source>Lies low, then bets to win.</source>
        <translation>Se fait discret, puis mise pour gagner.</translation>
    </message>
    <message>
        <source>Bets big after a win, small after a loss.</source>
        <translation>Mise gros quand il vient de gagner.</translation>
    </message>
    <message>
        <source>Slow and steady…</source>
        <translation>Rien ne sert de courir…</translation>
    </message>
    <message>
        <source>Out of my shell at last!</source>
        <translation>Je sors de ma carapace&#xa0;!</translation>
    </message>
    <message>
        <source>Did I pass someone?</source>
        <translation>J’ai doublé quelqu’un&#xa0;?</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>Tout vient à point.</translation>
    </message>
    <message>
        <source>Back in my shell.</source>
        <translation>Je rentre dans ma carapace.</translation>
    </message>
    <message>
        <source>My, you are quick!</source>
        <translation>Quelle vitesse&#xa0;!</translation>
    </message>
    <message>
        <source>Is there any honey?</source>
        <translation>Il y a du miel&#xa0;?</translation>
    </message>
    <message>
        <source>One more, then a nap.</source>
        <translation>Encore une, puis la sieste.</translation>
    </message>
    <message>
        <source>Make way for the bear!</source>
        <translation>Place à l’ours&#xa0;!</translation>
    </message>
    <message>
        <source>Sweet as honey!</source>
        <translation>Doux comme le miel&#xa0;!</translation>
    </message>
    <message>
        <source>Ouch. Bees.</source>
        <translation>Aïe, les abeilles.</translation>
    </message>
    <message>
        <source>That earns a bear hug!</source>
        <translation>Ça mérite un gros câlin&#xa0;!</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>Attrapez-moi donc&#xa0;!</translation>
    </message>
    <message>
        <source>Race you to the finish!</source>
        <translation>Sprint final&#xa0;!</translation>
    </message>
    <message>
        <source>First! Time for a nap.</source>
        <translation>En tête&#xa0;! Petite sieste.</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>Quel bond&#xa0;!</translation>
    </message>
    <message>
        <source>Tripped on my ears!</source>
        <translation>J’ai marché sur mes oreilles&#xa0;!</translation>
    </message>
    <message>
        <source>Hey, wait for me!</source>
        <translation>Hé, attendez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, shiny chips!</source>
        <translation>Oh, des jetons qui brillent&#xa0;!</translation>
    </message>
    <message>
        <source>Eeny, meeny, miny…</source>
        <translation>Am, stram, gram…</translation>
    </message>
    <message>
        <source>The shiniest nest!</source>
        <translation>Mon nid brille le plus&#xa0;!</translation>
    </message>
    <message>
        <source>Mine, all mine!</source>
        <translation>À moi, tout à moi&#xa0;!</translation>
    </message>
    <message>
        <source>My treasures!</source>
        <translation>Mes trésors&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, dazzling!</source>
        <translation>Oh, éblouissant&#xa0;!</translation>
    </message>
    <message>
        <source>I see every card.</source>
        <translation>Je vois chaque carte.</translation>
    </message>
    <message>
        <source>The night is mine.</source>
        <translation>La nuit m’appartient.</translation>
    </message>
    <message>
        <source>As I calculated.</source>
        <translation>Comme je l’avais calculé.</translation>
    </message>
    <message>
        <source>What a hoot!</source>
        <translation>C’est chouette&#xa0;!</translation>
    </message>
    <message>
        <source>Most improbable.</source>
        <translation>Fort improbable.</translation>
    </message>
    <message>
        <source>Very wise.</source>
        <translation>Très sage.</translation>
    </message>
    <message>
        <source>Don&apos;t mind me.</source>
        <translation>Faites comme si je n’étais pas là.</translation>
    </message>
    <message>
        <source>Now for my plan.</source>
        <translation>Place à mon plan.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Tout était prévu.</translation>
    </message>
    <message>
        <source>Cunning, no?</source>
        <translation>Rusé, non&#xa0;?</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>C’était voulu.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Plus rusé que moi&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s dive in!</source>
        <translation>On plonge&#xa0;!</translation>
    </message>
    <message>
        <source>One last splash!</source>
        <translation>Un dernier plongeon&#xa0;!</translation>
    </message>
    <message>
        <source>Riding the wave!</source>
        <translation>Je surfe sur la vague&#xa0;!</translation>
    </message>
    <message>
        <source>What a catch!</source>
        <translation>Quelle prise&#xa0;!</translation>
    </message>
    <message>
        <source>Glub, glub…</source>
        <translation>Glou, glou…</translation>
    </message>
    <message>
        <source>You made a splash!</source>
        <translation>Ça fait des vagues&#xa0;!</translation>
    </message>
    <message>
        <source>Show your bets!</source>
        <translation>Montrez vos mises&#xa0;!</translation>
    </message>
    <message>
        <source>You are level with {name}.</source>
        <translation>Vous êtes à égalité avec {name}.</translation>
    </message>
    <message>
        <source>You lead {name} by {gap}.</source>
        <translation>Vous devancez {name} de {gap}.</translation>
    </message>
    <message>
        <source>{name} leads you by {gap}.</source>
        <translation>{name} vous devance de {gap}.</translation>
    </message>
    <message>
        <source>Bet up to {amount} to stay ahead even if you lose, unless they win.</source>
        <translation>Misez jusqu’à {amount} pour rester devant même en perdant, sauf si l’autre gagne.</translation>
    </message>
    <message>
        <source>Any loss could cost you the lead.</source>
        <translation>La moindre perte peut vous coûter la tête.</translation>
    </message>
    <message>
        <source>Win a bet of {amount} to pass them, if their chips stay the same.</source>
        <translation>Gagnez une mise de {amount} pour passer devant, si ses jetons ne changent pas.</translation>
    </message>
    <message>
        <source>One plain win is not enough: you need a bigger one, or for them to lose.</source>
        <translation>Un gain simple ne suffit pas&#xa0;: il faut gagner plus, ou que l’autre perde.</translation>
    </message>
    <message>
        <source>Risking more would not help.</source>
        <translation>Risquer plus n’aiderait pas.</translation>
    </message>
    <message>
        <source>You two often win together, so keep up.</source>
        <translation>Vous gagnez souvent en même temps&#xa0;: suivez le rythme.</translation>
    </message>
    <message>
        <source>You two often win together, so aim well past them.</source>
        <translation>Vous gagnez souvent en même temps&#xa0;: visez large.</translation>
    </message>
    <message>
        <source>A win could take the lead.</source>
        <translation>Un gain peut vous mettre en tête.</translation>
    </message>
    <message>
        <source>A win would narrow the gap.</source>
        <translation>Un gain réduirait l’écart.</translation>
    </message>
    <message>
        <source>Your chance of winning the match is then about {chance}.</source>
        <translation>Vos chances de gagner le match sont alors d’environ {chance}.</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}</source>
        <translation>Chances de gagner&#xa0;: {chances}</translation>
    </message>
    <message>
        <source>Choose your face, {name}</source>
        <translation>Choisissez votre visage, {name}</translation>
    </message>
    <message>
        <source>Face and colour: {name}</source>
        <translation>Visage et couleur&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirate</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaute</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artiste</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilote</translation>
    </message>
    <message>
        <source>Musician</source>
        <translation>Mélomane</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Détective</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Marin</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Skateur</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>Danseuse</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La reine</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>Le roi</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>Mamie</translation>
    </message>
    <message>
        <source>Grandpa</source>
        <translation>Papi</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Bleu ciel</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lilas</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Vert clair</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Corail</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Water lily</source>
        <translation>Nénuphar</translation>
    </message>
    <message>
        <source>Honeybee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>Celui de la table</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>Vichy</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Nid d’abeille</translation>
    </message>
    <message>
        <source>Oak leaves</source>
        <translation>Feuilles de chêne</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feu d’artifice</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Flocons</translation>
    </message>
    <message>
        <source>Neon fans</source>
        <translation>Éventails néon</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Nuit étoilée</translation>
    </message>
    <message>
        <source>Bet to win the match</source>
        <translation>Misez pour gagner le match</translation>
    </message>
    <message>
        <source>Only the lead counts. Bet little at first. Near the end, bet enough to pass the leader, or match your rivals if you lead.</source>
        <translation>Seule la tête compte. Misez peu au début. Vers la fin, misez assez pour passer devant, ou autant que vos rivaux si vous menez.</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the dealer, without going over. Your 6 and 2 make 8, so tap Hit for another card.</source>
        <translation>Approchez 21 plus que le croupier, sans dépasser. Votre 6 et votre 2 font 8&#xa0;: touchez Tirer pour une autre carte.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Tap Stand to keep it, and then the dealer plays.</source>
        <translation>Un valet, une dame ou un roi vaut 10&#xa0;: vous avez 18. Touchez Rester pour le garder, puis le croupier joue.</translation>
    </message>
    <message>
        <source>Before each hand you bet some chips. A win pays as much again: you bet {bet}, so you win {bet}.</source>
        <translation>Avant chaque main, vous misez des jetons. Gagner rapporte autant&#xa0;: vous avez misé {bet}, vous gagnez {bet}.</translation>
    </message>
    <message>
        <source>One of the dealer&apos;s cards is hidden. The other is a king, which is strong: 15 will seldom do, so risk a card.</source>
        <translation>Une carte du croupier est cachée. L’autre est un roi, une carte forte&#xa0;: 15 suffira rarement, risquez une carte.</translation>
    </message>
    <message>
        <source>Going over 21 is called a bust, and loses your bet at once. Hit was still right: even the best move can lose.</source>
        <translation>Dépasser 21, c’est sauter&#xa0;: la mise est aussitôt perdue. Tirer était pourtant juste&#xa0;: même le meilleur coup peut perdre.</translation>
    </message>
    <message>
        <source>A tie is called a push. Nobody wins, and your bet comes back.</source>
        <translation>À égalité, personne ne gagne, et votre mise vous revient.</translation>
    </message>
    <message>
        <source>Double stakes the same bet again, for exactly one more card. 11 is the best start for it, and the dealer&apos;s 5 is weak.</source>
        <translation>Doubler, c’est remiser autant pour une seule carte de plus. 11 est le meilleur départ, et le 5 du croupier est faible.</translation>
    </message>
    <message>
        <source>Twice the bet, twice the win. Double on 10 or 11 when the dealer&apos;s card is lower than your total.</source>
        <translation>Mise double, gain double. Doublez à 10 ou 11 quand la carte du croupier est plus basse que votre total.</translation>
    </message>
    <message>
        <source>Now you have 20. Stand on a hard 17 or more.</source>
        <translation>Vous voilà à 20. Restez dès 17 dur.</translation>
    </message>
    <message>
        <source>Standing on soft 17 would have lost. A soft hand gives you a free try.</source>
        <translation>Rester à 17 souple aurait perdu. Une main souple vous offre un essai sans risque.</translation>
    </message>
    <message>
        <source>Split turns a pair into two hands, each with its own bet. 16 is a poor hand, but 8 is a fair start.</source>
        <translation>Séparer fait d’une paire deux mains, chacune avec sa mise. 16 est une mauvaise main, mais 8 un bon départ.</translation>
    </message>
    <message>
        <source>Each 8 has a new card, and you play the hands in turn. The first has 18.</source>
        <translation>Chaque 8 a reçu une carte, et vous jouez les mains tour à tour. La première fait 18.</translation>
    </message>
    <message>
        <source>The second hand has 18 too.</source>
        <translation>La seconde main fait 18 aussi.</translation>
    </message>
    <message>
        <source>Each hand wins or loses by itself. Aces and 8s are the pairs most worth splitting.</source>
        <translation>Chaque main gagne ou perd de son côté. Les as et les 8 sont les paires à séparer avant tout.</translation>
    </message>
    <message>
        <source>Not every pair should be split. Two kings make 20, which is too good to break up.</source>
        <translation>Toute paire n’est pas à séparer. Deux rois font 20&#xa0;: c’est trop beau pour y toucher.</translation>
    </message>
    <message>
        <source>Keep tens together, and 5s too: two 5s make 10, a fine start.</source>
        <translation>Gardez les 10 ensemble, et les 5 aussi&#xa0;: deux 5 font 10, un beau départ.</translation>
    </message>
    <message>
        <source>Surrender gives up your first two cards, and keeps half your bet. 16 against a 10 is bad enough for that.</source>
        <translation>Abandonner, c’est rendre vos deux premières cartes et garder la moitié de la mise. 16 contre un 10 le justifie.</translation>
    </message>
    <message>
        <source>Surrender only the worst hands: a hard 16 against a 9, 10 or ace, and a hard 15 against a 10. Split 8s instead.</source>
        <translation>N’abandonnez que le pire&#xa0;: 16 dur contre un 9, un 10 ou un as, et 15 dur contre un 10. Deux 8 se séparent.</translation>
    </message>
    <message>
        <source>The dealer has looked, and has no blackjack. Play on as usual.</source>
        <translation>Le croupier a regardé&#xa0;: pas de blackjack. Jouez comme d’habitude.</translation>
    </message>
    <message>
        <source>Insurance loses chips in the long run, however good your hand is. Decline it.</source>
        <translation>À la longue, l’assurance perd des jetons, si bonne que soit votre main. Refusez-la.</translation>
    </message>
    <message>
        <source>Side bets are extra bets on the first cards, such as a pair. Yours missed, as most do. The hand goes on as usual.</source>
        <translation>Les paris annexes portent sur les premières cartes, une paire par exemple. Les vôtres ont perdu, comme souvent. La main continue.</translation>
    </message>
    <message>
        <source>The dealer must draw to 17 or more, and often busts from a 4, 5 or 6. Your 19 is good, so stand.</source>
        <translation>Le croupier doit tirer jusqu’à 17 au moins, et saute souvent avec un 4, un 5 ou un 6. Votre 19 est bon&#xa0;: restez.</translation>
    </message>
    <message>
        <source>A hint costs the third star.</source>
        <translation>Un conseil coûte la troisième étoile.</translation>
    </message>
    <message>
        <source>Everyone plays against the dealer. For a star, end the match with more chips than {host}. Tap chips to raise your bet, then Deal.</source>
        <translation>Chacun joue contre le croupier. Pour une étoile, finissez avec plus de jetons que {host}. Touchez des jetons pour miser plus, puis Distribuer.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 is too much. While it counts 11, the hand is called soft. No card can bust it, so hit a soft 17.</source>
        <translation>L’as vaut 11, ou 1 si 11 est trop. Tant qu’il vaut 11, la main est dite souple. Aucune carte ne la fait sauter&#xa0;: tirez à 17 souple.</translation>
    </message>
    <message>
        <source>25 would be a bust, so the ace now counts 1, and the hand is called hard. 15 is too little against a 9.</source>
        <translation>À 25 vous sauteriez, donc l’as vaut maintenant 1, et la main est dite dure. 15, c’est trop peu contre un 9.</translation>
    </message>
    <message>
        <source>An ace and a king make 21. With your first two cards, that is a blackjack, and it pays extra: 15 for a bet of 10.</source>
        <translation>Un as et un roi font 21. Avec vos deux premières cartes, c’est un blackjack, qui paie plus&#xa0;: 15 pour une mise de 10.</translation>
    </message>
    <message>
        <source>One card cannot bust a soft hand, and the dealer&apos;s 5 is weak. So double here too.</source>
        <translation>Une carte ne peut pas faire sauter une main souple, et le 5 du croupier est faible. Doublez donc ici aussi.</translation>
    </message>
    <message>
        <source>Double a soft 13 to 18 when the dealer shows a 5 or a 6.</source>
        <translation>Doublez une main souple de 13 à 18 quand le croupier montre un 5 ou un 6.</translation>
    </message>
    <message>
        <source>Insurance bets that the dealer&apos;s hidden card counts 10. To be fair it must win 1 time in 3, and it wins only 4 in 13.</source>
        <translation>L’assurance parie que la carte cachée du croupier vaut 10. Pour être juste, elle devrait gagner 1 fois sur 3&#xa0;; elle gagne 4 fois sur 13.</translation>
    </message>
    <message>
        <source>The side bets ate your win. They can pay a lot, but cost far more than the main bet. As you bet, tap Odds to see how much.</source>
        <translation>Les paris annexes ont mangé votre gain. Ils peuvent payer gros, mais coûtent bien plus que la mise. En misant, touchez Chances pour voir combien.</translation>
    </message>
    <message>
        <source>Here five cards without a bust win at once. That is called a Charlie.</source>
        <translation>Ici, cinq cartes sans sauter gagnent aussitôt. Cela s’appelle un Charlie.</translation>
    </message>
    <message>
        <source>That is three cards, and no card can bust a 9.</source>
        <translation>Voilà trois cartes, et aucune ne fait sauter un 9.</translation>
    </message>
    <message>
        <source>One more card of 7 or less makes a Charlie.</source>
        <translation>Encore une carte de 7 ou moins, et c’est un Charlie.</translation>
    </message>
    <message>
        <source>Your five cards beat the dealer&apos;s 20. With four cards, a hit is worth more than usual.</source>
        <translation>Vos cinq cartes battent le 20 du croupier. À quatre cartes, tirer vaut plus que d’habitude.</translation>
    </message>
    <message>
        <source>This dealer takes a second card only after you play, and may yet make a blackjack. So do not double against a 10 or an ace.</source>
        <translation>Ce croupier ne prend sa deuxième carte qu’après vous, et peut encore faire blackjack. Ne doublez donc pas contre un 10 ou un as.</translation>
    </message>
    <message>
        <source>You have 20. Now for the dealer&apos;s second card.</source>
        <translation>Vous avez 20. Place à la deuxième carte du croupier.</translation>
    </message>
    <message>
        <source>A late blackjack takes all that you have staked. Had you doubled, you would have lost twice as much.</source>
        <translation>Un blackjack tardif prend tout ce que vous avez misé. En doublant, vous auriez perdu deux fois plus.</translation>
    </message>
    <message>
        <source>This dealer does not stop on a soft 17, such as an ace and a 6. Stand, and watch.</source>
        <translation>Ce croupier ne s’arrête pas à 17 souple, un as et un 6 par exemple. Restez, et regardez.</translation>
    </message>
    <message>
        <source>The dealer hit soft 17, and passed you. That helps the dealer a little. In return, double 11 even against an ace.</source>
        <translation>Le croupier a tiré à 17 souple et vous a dépassé. Cela l’aide un peu. En retour, doublez 11 même contre un as.</translation>
    </message>
    <message>
        <source>The strip above shows the cards not yet seen, and your chance of a bust. With two decks, each card dealt changes it.</source>
        <translation>La bande du haut montre les cartes pas encore vues, et votre risque de sauter. Avec deux jeux, chaque carte le change.</translation>
    </message>
    <message>
        <source>Many tens and aces left are good for you. Count cards, on the home page, teaches you to follow them in your head.</source>
        <translation>S’il reste beaucoup de 10 et d’as, c’est bon pour vous. Compter les cartes, sur l’accueil, apprend à les suivre de tête.</translation>
    </message>
    <message>
        <source>No star this time</source>
        <translation>Pas d’étoile cette fois</translation>
    </message>
    <message>
        <source>You earned a star!</source>
        <translation>Une étoile pour vous&#xa0;!</translation>
    </message>
    <message>
        <source>Two stars!</source>
        <translation>Deux étoiles&#xa0;!</translation>
    </message>
    <message>
        <source>All three stars!</source>
        <translation>Les trois étoiles&#xa0;!</translation>
    </message>
    <message>
        <source>The cards left you nothing to decide.</source>
        <translation>Les cartes ne vous ont laissé aucun choix.</translation>
    </message>
    <message>
        <source>One to remember</source>
        <translation>Une main à retenir</translation>
    </message>
    <message>
        <source>Your hardest decision</source>
        <translation>Votre choix le plus délicat</translation>
    </message>
    <message>
        <source>Any star opens the way</source>
        <translation>Une étoile suffit pour passer</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Vers le bouquet final</translation>
    </message>
    <message>
        <source>{name}, champion of the island!</source>
        <translation>{name} triomphe sur l’île&#xa0;!</translation>
    </message>
    <message>
        <source>{name} has crossed the island!</source>
        <translation>{name} a traversé l’île&#xa0;!</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Nouveau&#xa0;!</translation>
    </message>
    <message>
        <source>Yours already</source>
        <translation>Déjà à vous</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n conseil</numerusform>
            <numerusform>%n conseils</numerusform>
        </translation>
    </message>
    <message>
        <source>Your host: {name}</source>
        <translation>Vous reçoit&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Now open</source>
        <translation>Nouvelle étape</translation>
    </message>
    <message>
        <source>New card back</source>
        <translation>Nouveau dos</translation>
    </message>
    <message>
        <source>New cloth</source>
        <translation>Nouveau tapis</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte de l’île</translation>
    </message>
    <message>
        <source>The rest are waiting on the map.</source>
        <translation>Les autres vous attendent sur l’île.</translation>
    </message>
    <message>
        <source>Not one is missing!</source>
        <translation>Il n’en manque aucune&#xa0;!</translation>
    </message>
    <message>
        <source>Lily Cottage</source>
        <translation>La Chaumière</translation>
    </message>
    <message>
        <source>Honey Mill</source>
        <translation>Moulin à miel</translation>
    </message>
    <message>
        <source>Twin Oaks</source>
        <translation>Deux Chênes</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>Bateau à aubes</translation>
    </message>
    <message>
        <source>The Funfair</source>
        <translation>Fête foraine</translation>
    </message>
    <message>
        <source>Alpine Lodge</source>
        <translation>Le Chalet</translation>
    </message>
    <message>
        <source>Neon Oasis</source>
        <translation>Oasis néon</translation>
    </message>
    <message>
        <source>Star Castle</source>
        <translation>Château étoilé</translation>
    </message>
    <message>
        <source>Tea and a first game. Learn to hit, to stand and to bet.</source>
        <translation>Un thé, une première partie. Apprenez à tirer, à rester et à miser.</translation>
    </message>
    <message>
        <source>Twice as sweet: learn to double, and to make the most of an ace.</source>
        <translation>Deux fois plus doux&#xa0;: apprenez à doubler et à profiter d’un as.</translation>
    </message>
    <message>
        <source>Everything here comes in twos. Learn which pairs to split.</source>
        <translation>Ici, tout va par deux. Apprenez quelles paires séparer.</translation>
    </message>
    <message>
        <source>Know when to jump ship: surrender, and say no to insurance.</source>
        <translation>Sachez quitter le navire&#xa0;: abandonnez, et refusez l’assurance.</translation>
    </message>
    <message>
        <source>Roll up for side bets, and for five cards that win at once.</source>
        <translation>Approchez&#xa0;! Des paris annexes, et cinq cartes qui gagnent aussitôt.</translation>
    </message>
    <message>
        <source>Up here the dealer takes a second card only after you have played.</source>
        <translation>Là-haut, le croupier ne prend sa deuxième carte qu’après votre tour.</translation>
    </message>
    <message>
        <source>A tougher dealer and bolder rivals. Here your bets win the match.</source>
        <translation>Un croupier plus dur, des rivaux plus hardis. Ici, vos mises font la victoire.</translation>
    </message>
    <message>
        <source>Two decks and the sharpest rivals. Watch which cards have gone.</source>
        <translation>Deux jeux et les plus fins rivaux. Surveillez les cartes déjà sorties.</translation>
    </message>
    <message>
        <source>Never risks going over 21.</source>
        <translation>Ne risque jamais de dépasser 21.</translation>
    </message>
    <message>
        <source>Just copies the dealer.</source>
        <translation>Imite simplement le croupier.</translation>
    </message>
    <message>
        <source>More chips than {host}</source>
        <translation>Plus de jetons que {host}</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>Gagner le match</translation>
    </message>
    <message>
        <source>No mistake, no hint</source>
        <translation>Ni erreur ni conseil</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>Étoiles&#xa0;: {count} sur {most}</translation>
    </message>
    <message>
        <source>For the cards left: {values}</source>
        <translation>Avec les cartes restantes&#xa0;: {values}</translation>
    </message>
    <message>
        <source>From the {count} cards left, it wins {share} of the time. Only the best line is paid.</source>
        <translation>Avec les {count} cartes restantes, il gagne dans {share} des cas. Seule la meilleure ligne est payée.</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>On mélange</translation>
    </message>
    <message>
        <source>Every one is yours. A venue keeps its own cloth.</source>
        <translation>Tout est à vous. Une étape garde son propre tapis.</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n more star(s) in the career for “{prize}”.</source>
        <translation>
            <numerusform>Encore %n étoile dans la carrière pour «&#xa0;{prize}&#xa0;».</numerusform>
            <numerusform>Encore %n étoiles dans la carrière pour «&#xa0;{prize}&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Or your own tags, from the ace to the ten</source>
        <translation>Ou vos propres valeurs, de l’as au dix</translation>
    </message>
    <message>
        <source>Use these tags</source>
        <translation>Utiliser ces valeurs</translation>
    </message>
    <message>
        <source>Trip card: {table}</source>
        <translation>Fiche de séjour&#xa0;: {table}</translation>
    </message>
    <message>
        <source>Red seven</source>
        <translation>Sept rouge</translation>
    </message>
    <message>
        <source>Black seven</source>
        <translation>Sept noir</translation>
    </message>
    <message>
        <source>Wins match: {chance}</source>
        <translation>Finit en tête&#xa0;: {chance}</translation>
    </message>
</context>
</TS>
