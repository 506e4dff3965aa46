locale = fr
app-direction = ltr
court-letters = AVDR
language-name = Français
app-name = Solitaire
app-description = Un solitaire gratuit, sans pub et jouable hors ligne.

boot-needs = Solitaire a besoin de JavaScript, sur iOS 16, Safari 16, Chrome 97, Firefox 114 ou une version plus récente.
boot-too-old = Ce navigateur est trop ancien. Solitaire a besoin de JavaScript, sur iOS 16, Safari 16, Chrome 97, Firefox 114 ou une version plus récente.
boot-no-webassembly = Solitaire a besoin de WebAssembly, que ce navigateur a désactivé, comme le fait le mode Isolement.
boot-failed = Solitaire n’a pas pu démarrer : un élément ne s’est pas chargé. Vos parties sont intactes.
boot-slow = Solitaire est en cours de chargement…
boot-retry = Réessayer

app-missing = Un élément de Solitaire ne s’est pas chargé, peut-être à cause d’une mise à jour. Votre partie est conservée
app-slow = Un élément de Solitaire tarde à se charger. Votre partie est conservée.
app-bug = Une erreur s’est produite ({ $cause }). Vos parties enregistrées sont intactes.
app-reload = Recharger
app-not-offline = Solitaire n’a pas pu être enregistré pour jouer hors ligne. Il réessaiera à votre prochaine visite.
app-carry-over = Vous jouiez dans Safari ? Créez-y une sauvegarde, puis restaurez-la ici pour retrouver vos parties.
app-restore = Restaurer

store-refused = Ce navigateur refuse d’enregistrer les parties : elles peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-silent = Le stockage de ce navigateur ne répond pas : les nouvelles parties peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-newer = Vos parties ont été enregistrées par une version plus récente. Elles restent telles quelles, et les nouvelles peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-damaged = Le stockage de vos parties est endommagé. Elles restent telles quelles, et les nouvelles peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-full = Le stockage de ce navigateur est plein : vos dernières parties peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-failing = Le stockage de ce navigateur est défaillant : vos dernières parties peuvent être perdues à la fermeture de la page. Créez une sauvegarde depuis le menu.
store-unreadable = Ce navigateur n’a pas pu lire vos parties enregistrées. Elles restent telles quelles.
store-journal-damaged = Vos tout derniers coups ont été endommagés dans le stockage. Une sauvegarde contiendra ce qu’il en reste.
store-save-damaged = Une partie enregistrée n’a pas pu être ouverte. { $cause }. Elle est conservée, et figurera dans une sauvegarde.
store-settings-damaged = Vos réglages étaient endommagés : ceux par défaut s’appliquent. Une sauvegarde contiendra les anciens.
store-settings-refused = Ce navigateur refuse d’enregistrer vos réglages : ils dureront jusqu’à la fermeture de la page.
store-conflict = Cette partie a été modifiée ailleurs, peut-être dans un autre onglet. Les deux versions sont conservées.
store-last-conflict = Votre dernière partie a aussi été modifiée ailleurs. Les deux versions sont conservées.
store-moved-on = Cette partie a avancé dans un autre onglet
store-moved-on-by-backup = Cette partie a avancé jusqu’au point où en était la sauvegarde

page-title = { $title } : jeu gratuit en ligne, sans pub | Solitaire
page-description = { $title }. { $line }. Gratuit, sans pub ni inscription, avec des indices expliqués, et jouable hors ligne.
page-home-title = Solitaire gratuit en ligne, sans pub ni inscription
page-home-about = Solitaire classique, FreeCell, Spider, Mahjong, Dame de pique et 21 autres jeux. Gratuit, sans pub ni inscription, et jouable hors ligne.
page-games = Tous les jeux
