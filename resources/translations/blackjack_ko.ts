<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name></name>
    <message>
        <source>{name}&apos;s bet</source>
        <translation>{name} 님의 베팅</translation>
    </message>
    <message>
        <source>{name} is out of chips. Top up to play on.</source>
        <translation>{name} 님의 칩이 떨어졌습니다. 충전하면 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Stands on 17</source>
        <translation>17에서 스탠드</translation>
    </message>
    <message>
        <source>Hits soft 17</source>
        <translation>소프트 17에서 히트</translation>
    </message>
    <message>
        <source>Chases to 16</source>
        <translation>16까지 추격</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>불가</translation>
    </message>
    <message>
        <source>Any two</source>
        <translation>모든 두 장</translation>
    </message>
    <message>
        <source>Same rank</source>
        <translation>같은 랭크</translation>
    </message>
    <message>
        <source>Same value</source>
        <translation>같은 값</translation>
    </message>
    <message>
        <source>Every bet</source>
        <translation>모든 베팅</translation>
    </message>
    <message>
        <source>Original bets only</source>
        <translation>최초 베팅만</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>동시에</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>하나씩</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>레이트</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>얼리</translation>
    </message>
    <message>
        <source>Early, no ace</source>
        <translation>얼리, A 제외</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>슈</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>덱 수</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>매 라운드</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>딜러</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>내 핸드</translation>
    </message>
    <message>
        <source>Cards gone</source>
        <translation>나간 카드</translation>
    </message>
    <message>
        <source>Tap in your cards and the dealer&apos;s, and any others that have gone.</source>
        <translation>내 카드와 딜러의 카드, 이미 나간 카드를 눌러 입력하세요.</translation>
    </message>
    <message>
        <source>Penetration (dealt before a shuffle)</source>
        <translation>페네트레이션 (셔플 전 사용량)</translation>
    </message>
    <message>
        <source>Takes a hole card</source>
        <translation>홀 카드 받기</translation>
    </message>
    <message>
        <source>Checks for blackjack first</source>
        <translation>블랙잭 먼저 확인</translation>
    </message>
    <message>
        <source>Unchecked blackjack takes</source>
        <translation>미확인 블랙잭이 가져가는 것</translation>
    </message>
    <message>
        <source>Plays with no hand left to beat</source>
        <translation>남은 핸드가 없어도 진행</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>블랙잭 배당</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>액션</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>Most hands after splits</source>
        <translation>스플릿 후 최대 핸드 수</translation>
    </message>
    <message>
        <source>Split hands are dealt</source>
        <translation>스플릿 핸드 배분</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>스플릿 후 더블</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>스플릿한 에이스에 히트</translation>
    </message>
    <message>
        <source>Double split aces</source>
        <translation>스플릿한 에이스 더블</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>에이스 다시 스플릿</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>When to surrender</source>
        <translation>서렌더 시점</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Stand automatically on 21</source>
        <translation>21에서 자동 스탠드</translation>
    </message>
    <message>
        <source>Party rules</source>
        <translation>파티 규칙</translation>
    </message>
    <message>
        <source>Cards that win at once (Charlie)</source>
        <translation>즉시 승리하는 장수 (찰리)</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>사이드 베팅</translation>
    </message>
    <message>
        <source>Chips and seats</source>
        <translation>칩과 좌석</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>최소 베팅</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>최대 베팅</translation>
    </message>
    <message>
        <source>Bankroll (chips at the start)</source>
        <translation>뱅크롤 (시작 칩)</translation>
    </message>
    <message>
        <source>Saving resets everyone&apos;s chips at this table.</source>
        <translation>저장하면 이 테이블의 모든 보유 칩이 처음으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>좌석 수</translation>
    </message>
    <message>
        <source>Longest name</source>
        <translation>이름 최대 길이</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>테이블 {number}</translation>
    </message>
    <message>
        <source>With no check first, a late surrender loses the whole bet to a blackjack.</source>
        <translation>먼저 확인하지 않으면 레이트 서렌더는 블랙잭에 베팅 전부를 잃습니다.</translation>
    </message>
    <message>
        <source>Set an amount</source>
        <translation>금액 정하기</translation>
    </message>
    <message>
        <source>From {least} to {most}. Sitting out takes another player.</source>
        <translation>{least}~{most}. 쉬려면 다른 플레이어가 있어야 합니다.</translation>
    </message>
    <message>
        <source>From {least} to {most}, or 0 to sit out</source>
        <translation>{least}~{most}, 쉬려면 0</translation>
    </message>
    <message>
        <source>From {least} to {most}</source>
        <translation>{least}부터 {most}까지</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Not everyone keeps a seat</source>
        <translation>자리를 잃는 플레이어가 있습니다</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>“{name}” leaves the list of tables. Its rounds stay in the statistics.</source>
        <translation>“{name}” 테이블이 목록에서 사라집니다. 라운드 기록은 통계에 남습니다.</translation>
    </message>
    <message>
        <source>Every finished hand, as a CSV file for a spreadsheet.</source>
        <translation>끝난 모든 핸드를 스프레드시트용 CSV 파일로 저장합니다.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>저장 위치: {path}</translation>
    </message>
    <message>
        <source>It is a database or one of the game&apos;s own files.</source>
        <translation>데이터베이스이거나 게임이 사용하는 파일입니다.</translation>
    </message>
    <message>
        <source>Could not save {path}. {reason}</source>
        <translation>{path}에 저장할 수 없습니다. {reason}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>{name}: rounds, grades and running profits are erased. Chips and drills are kept.</source>
        <translation>{name}: 라운드, 채점, 누적 수익을 지웁니다. 보유 칩과 연습 기록은 그대로입니다.</translation>
    </message>
    <message>
        <source>Statistics reset</source>
        <translation>통계를 초기화했습니다</translation>
    </message>
    <message>
        <source>Reset statistics?</source>
        <translation>통계를 초기화할까요?</translation>
    </message>
    <message>
        <source>{name} is erased, with their chips and statistics. Shared rounds stay, without the name.</source>
        <translation>{name} 님과 모든 보유 칩, 통계를 지웁니다. 함께 한 라운드는 이름 없이 남습니다.</translation>
    </message>
    <message>
        <source>The game night under way ends, since no other person is in it.</source>
        <translation>다른 사람이 없으므로 진행 중인 게임의 밤이 끝납니다.</translation>
    </message>
    <message>
        <source>Player deleted</source>
        <translation>플레이어를 삭제했습니다</translation>
    </message>
    <message>
        <source>{name}: what was erased now remains only in the backups.</source>
        <translation>{name}: 지운 내용은 이제 백업에만 남아 있습니다.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>백업하는 중…</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>지우는 중…</translation>
    </message>
    <message>
        <source>Giving the space back…</source>
        <translation>저장 공간을 정리하는 중…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>이 플레이어를 삭제할까요?</translation>
    </message>
    <message>
        <source>Everyone starts with {chips}. Your usual chips are not touched.</source>
        <translation>모두 {chips}으로 시작합니다. 평소의 칩은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>{limits}, rising to {most} in the last round</source>
        <translation>{limits}, 마지막 라운드에는 {most}까지</translation>
    </message>
    <message>
        <source>Tap everyone who plays.</source>
        <translation>함께할 사람을 모두 누르세요.</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>밤 끝내기</translation>
    </message>
    <message>
        <source>Scrap the night</source>
        <translation>없던 일로 하기</translation>
    </message>
    <message>
        <source>If you end it, the chips as they stand decide the winner. If you scrap it, nobody wins.</source>
        <translation>끝내면 지금 가진 칩으로 우승자를 정합니다. 없던 일로 하면 우승자는 없습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>End the night now?</source>
        <translation>지금 끝낼까요?</translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>먼저 백업을 만듭니다.</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s chips?</source>
        <translation>모든 보유 칩을 처음으로 되돌릴까요?</translation>
    </message>
    <message>
        <source>Delete this table?</source>
        <translation>이 테이블을 삭제할까요?</translation>
    </message>
    <message>
        <source>{name}, insurance for {chips}?</source>
        <translation>{name} 님, {chips}으로 인슈어런스를 걸까요?</translation>
    </message>
    <message>
        <source>{name}, surrender before the dealer checks?</source>
        <translation>{name}, 딜러가 확인하기 전에 서렌더할까요?</translation>
    </message>
    <message>
        <source>{name}, one more for Charlie?</source>
        <translation>{name}, 찰리까지 한 장 더?</translation>
    </message>
    <message>
        <source>{name}, another card?</source>
        <translation>{name} 님, 한 장 더 받을까요?</translation>
    </message>
    <message>
        <source>This is practice: your own chips are safe.</source>
        <translation>연습이므로 내 칩은 줄지 않습니다.</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>연습 {number}/{count}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation>실행할 수 없습니다</translation>
    </message>
    <message>
        <source>Cannot use the saved games</source>
        <translation>저장된 게임을 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Your round and your chips are saved. The details are in this file:</source>
        <translation>라운드와 칩은 저장되어 있습니다. 자세한 내용은 이 파일에 있습니다:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>문제가 발생했습니다</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
    <message>
        <source>Your ramp at this table bets the same at every count. Shape it in the bet planner.</source>
        <translation>이 테이블의 램프는 모든 카운트에서 베팅이 같습니다. 베팅 플래너에서 바꾸세요.</translation>
    </message>
    <message>
        <source>Right! And now?</source>
        <translation>정답! 이번에는요?</translation>
    </message>
    <message>
        <source>What does your ramp bet?</source>
        <translation>내 램프의 베팅은 얼마일까요?</translation>
    </message>
    <message>
        <source>Looking for a good backup…</source>
        <translation>정상 백업을 찾는 중…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>The damaged file will be set aside in the data folder, not deleted.</source>
        <translation>손상된 파일은 삭제하지 않고 데이터 폴더에 따로 보관합니다.</translation>
    </message>
    <message>
        <source>The saved games are missing</source>
        <translation>저장된 게임을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>Their file is no longer in the data folder.</source>
        <translation>파일이 데이터 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>새로 시작</translation>
    </message>
    <message>
        <source>The last good backup is from {date}.</source>
        <translation>마지막 정상 백업 시각은 {date}입니다.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>정상적인 백업이 없습니다.</translation>
    </message>
    <message>
        <source>The saved games are damaged</source>
        <translation>저장된 게임이 손상되었습니다</translation>
    </message>
    <message>
        <source>Copying the saved games…</source>
        <translation>저장된 게임을 복사하는 중…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>백업을 확인하는 중…</translation>
    </message>
    <message>
        <source>A backup is made every ten minutes of play, and before a risky change. The game keeps its last {count} of each kind within {size} GB. It never removes yours, nor the last copy of any play that you have not erased.</source>
        <translation>플레이 10분마다, 그리고 위험한 변경 전에 백업합니다. 종류별로 최근 {count}개를 {size}GB 이내에서 보관합니다. 직접 만든 백업과, 삭제하지 않은 플레이 기록의 마지막 사본은 지우지 않습니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation>직접 만듦</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>업그레이드 전</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>복원 전</translation>
    </message>
    <message>
        <source>Before deleting</source>
        <translation>삭제 전</translation>
    </message>
    <message>
        <source>The copy is saved as {path}</source>
        <translation>사본을 저장했습니다: {path}</translation>
    </message>
    <message>
        <source>Players, chips and statistics go back to {date}. What is here now is backed up first.</source>
        <translation>플레이어, 보유 칩, 통계가 {date} 시점으로 돌아갑니다. 현재 상태는 먼저 백업됩니다.</translation>
    </message>
    <message>
        <source>Players, chips and statistics are replaced by those in “{name}”. What is here now is backed up first.</source>
        <translation>플레이어, 보유 칩, 통계를 “{name}”의 내용으로 바꿉니다. 현재 상태는 먼저 백업됩니다.</translation>
    </message>
    <message>
        <source>The backup from {date} is deleted for good. The games in play do not change.</source>
        <translation>{date} 백업을 영구히 삭제합니다. 진행 중인 게임은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Delete this backup?</source>
        <translation>이 백업을 삭제할까요?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>The copy&apos;s settings replace yours, except for the card server.</source>
        <translation>카드 서버를 제외한 설정도 사본의 설정으로 바뀝니다.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>이 백업을 복원할까요?</translation>
    </message>
    <message>
        <source>Profit {amount}</source>
        <translation>수익 {amount}</translation>
    </message>
    <message>
        <source>Cards left: {count}</source>
        <translation>남은 카드 {count}장</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>미공개</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>{count} left · bust</source>
        <translation>{count}장 · 버스트</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>{count}장</translation>
    </message>
    <message>
        <source>Your settings could not be read. See Home → Settings.</source>
        <translation>설정을 읽을 수 없었습니다. 홈 → 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>The settings file could not be read. It is kept, unchanged, in the data folder as {name}</source>
        <translation>설정 파일을 읽을 수 없었습니다. 데이터 폴더에 다음 이름으로 그대로 보관했습니다: {name}</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>요청할 때</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Main protocol</source>
        <translation>기본 프로토콜</translation>
    </message>
    <message>
        <source>Built-in dealer</source>
        <translation>내장 딜러</translation>
    </message>
    <message>
        <source>Waiting for the card server…</source>
        <translation>카드 서버를 기다리는 중…</translation>
    </message>
    <message>
        <source>It works. The server dealt: {card}.</source>
        <translation>정상입니다. 서버가 준 카드: {card}.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>수익</translation>
    </message>
    <message>
        <source>Profit over time</source>
        <translation>수익 추이</translation>
    </message>
    <message>
        <source>Decisions: {unaided}</source>
        <translation>결정 {unaided}회</translation>
    </message>
    <message>
        <source>Decisions: {unaided}, leaving out {hinted} made with a hint</source>
        <translation>결정 {unaided}회 (힌트를 본 {hinted}회 제외)</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>정확도 추이</translation>
    </message>
    <message>
        <source>Other wins</source>
        <translation>그 외 승리</translation>
    </message>
    <message>
        <source>Chips over time</source>
        <translation>보유 칩 추이</translation>
    </message>
    <message>
        <source>The house&apos;s advantage</source>
        <translation>카지노의 이점</translation>
    </message>
    <message>
        <source>Its advantage on side bets</source>
        <translation>사이드 베팅에서 카지노의 이점</translation>
    </message>
    <message>
        <source>Counting: bets and indices</source>
        <translation>카운팅: 베팅과 인덱스</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Mistakes, hinted or not</source>
        <translation>실수(힌트 사용 포함)</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>Rounds: {count}</source>
        <translation>{count}라운드</translation>
    </message>
    <message>
        <source>Your round is as you left it.</source>
        <translation>하던 라운드를 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>The server no longer had this shoe, so here is a new one.</source>
        <translation>서버에 이 슈가 없어 새 슈로 바꿨습니다.</translation>
    </message>
    <message>
        <source>The built-in dealer has taken over.</source>
        <translation>내장 딜러가 이어받았습니다.</translation>
    </message>
    <message>
        <source>hidden card</source>
        <translation>숨긴 카드</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>잭</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>퀸</translation>
    </message>
    <message>
        <source>king</source>
        <translation>킹</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>스페이드</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>다이아몬드</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>클로버</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>스탠드</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>Bust {total}</source>
        <translation>버스트 {total}</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>소프트 {total}</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>블랙잭</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>outcome</comment>
        <translation>승</translation>
    </message>
    <message>
        <source>Push</source>
        <comment>outcome</comment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Lose</source>
        <comment>outcome</comment>
        <translation>패</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>outcome</comment>
        <translation>버스트</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>칩</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>21을 넘지 않으면서 딜러보다 21에 가깝게 만드세요.</translation>
    </message>
    <message>
        <source>Picture cards count 10. An ace counts 11 if that fits (a soft hand), and otherwise 1.</source>
        <translation>그림 카드는 10입니다. 에이스는 21을 넘지 않으면 11(소프트 핸드), 넘으면 1입니다.</translation>
    </message>
    <message>
        <source>An ace and a ten-value card as your first two cards are a blackjack.</source>
        <translation>처음 두 장이 에이스와 10점 카드이면 블랙잭입니다.</translation>
    </message>
    <message>
        <source>Hit to take a card, or stand to keep your hand. Over 21, you bust and lose.</source>
        <translation>히트하면 카드를 받고, 스탠드하면 멈춥니다. 21을 넘으면 버스트로 집니다.</translation>
    </message>
    <message>
        <source>At 21 you stand automatically.</source>
        <translation>21이 되면 자동으로 스탠드합니다.</translation>
    </message>
    <message>
        <source>On a keyboard, Y or H hits, and N or S stands.</source>
        <translation>키보드에서는 Y나 H가 히트, N이나 S가 스탠드입니다.</translation>
    </message>
    <message>
        <source>You may double on any two cards.</source>
        <translation>어떤 두 장에서든 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>You may double on two cards that make 9, 10 or 11.</source>
        <translation>두 장의 합이 9, 10, 11일 때 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>You may double on two cards that make 10 or 11.</source>
        <translation>두 장의 합이 10이나 11일 때 더블할 수 있습니다.</translation>
    </message>
    <message>
        <source>That holds after a split too.</source>
        <translation>스플릿한 뒤에도 가능합니다.</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>찰리</translation>
    </message>
    <message>
        <source>A hand that reaches {count} cards without busting wins 1 to 1 at once, whatever its total.</source>
        <translation>버스트 없이 {count}장이 된 핸드는 합계와 관계없이 즉시 1 대 1로 이깁니다.</translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats it.</source>
        <translation>딜러 블랙잭에만 집니다.</translation>
    </message>
    <message>
        <source>A soft 21 that is one card short is not stood for you.</source>
        <translation>한 장이 모자란 소프트 21에서는 자동으로 스탠드하지 않습니다.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>스플릿한 뒤에는 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Stake the same bet again and take exactly one more card.</source>
        <translation>같은 금액을 한 번 더 걸고 카드를 딱 한 장 더 받습니다.</translation>
    </message>
    <message>
        <source>Two cards of the same rank can become two hands, for the same bet again.</source>
        <translation>랭크가 같은 두 장은 같은 금액을 더 걸어 두 핸드로 나눌 수 있습니다.</translation>
    </message>
    <message>
        <source>Two cards of the same value can become two hands, for the same bet again.</source>
        <translation>값이 같은 두 장은 같은 금액을 더 걸어 두 핸드로 나눌 수 있습니다.</translation>
    </message>
    <message>
        <source>Both hands get their second card at once.</source>
        <translation>두 핸드 모두 곧바로 두 번째 카드를 받습니다.</translation>
    </message>
    <message>
        <source>Each hand gets its second card when its turn comes.</source>
        <translation>각 핸드는 차례가 오면 두 번째 카드를 받습니다.</translation>
    </message>
    <message>
        <source>You may split again, up to {hands} hands.</source>
        <translation>최대 {hands}핸드까지 다시 스플릿할 수 있습니다.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>스플릿한 에이스는 한 장씩만 받습니다.</translation>
    </message>
    <message>
        <source>Split aces cannot be doubled.</source>
        <translation>스플릿한 에이스는 더블할 수 없습니다.</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>에이스는 한 번만 스플릿할 수 있습니다.</translation>
    </message>
    <message>
        <source>21 on a split hand is not a blackjack.</source>
        <translation>스플릿한 핸드의 21은 블랙잭이 아닙니다.</translation>
    </message>
    <message>
        <source>As your first decision, give up the hand for half your bet.</source>
        <translation>첫 결정으로 베팅의 절반을 내고 핸드를 포기할 수 있습니다.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose all of it.</source>
        <translation>딜러가 블랙잭으로 밝혀지면 그래도 전부 잃습니다.</translation>
    </message>
    <message>
        <source>As your first decision, give up the hand and lose only half your bet.</source>
        <translation>첫 결정으로 핸드를 포기하면 베팅의 절반만 잃습니다.</translation>
    </message>
    <message>
        <source>This is late surrender: it comes after the dealer&apos;s check for a blackjack.</source>
        <translation>레이트 서렌더입니다. 딜러가 블랙잭을 확인한 뒤에 합니다.</translation>
    </message>
    <message>
        <source>This is early surrender: it holds even against a dealer blackjack.</source>
        <translation>얼리 서렌더입니다. 딜러가 블랙잭이어도 유효합니다.</translation>
    </message>
    <message>
        <source>When the dealer is about to check for one, you are asked first, and only then.</source>
        <translation>딜러가 블랙잭을 확인할 때는 그 전에 한 번만 묻습니다.</translation>
    </message>
    <message>
        <source>It is not allowed against an ace.</source>
        <translation>에이스를 상대로는 할 수 없습니다.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a blackjack. It pays 2 to 1.</source>
        <translation>딜러의 카드가 에이스이면 베팅의 절반을 딜러의 블랙잭에 걸 수 있습니다. 배당은 2 대 1입니다.</translation>
    </message>
    <message>
        <source>It is settled once everyone has played.</source>
        <translation>모두 플레이한 뒤에 정산합니다.</translation>
    </message>
    <message>
        <source>Tap a small circle beside your bet, then a chip. Each takes up to as much as your bet.</source>
        <translation>베팅 옆의 작은 원을 누른 뒤 칩을 누르세요. 원마다 베팅액까지 걸 수 있습니다.</translation>
    </message>
    <message>
        <source>They are decided by the deal, whatever then happens to your hand.</source>
        <translation>이후 핸드의 결과와 관계없이 처음 받은 카드로 결정됩니다.</translation>
    </message>
    <message>
        <source>Tap a circle&apos;s label for its odds with the cards that are left.</source>
        <translation>원의 이름을 누르면 남은 카드 기준의 확률이 나옵니다.</translation>
    </message>
    <message>
        <source>{hand} pays {ratio}.</source>
        <translation>{hand}: {ratio}.</translation>
    </message>
    <message>
        <source>The dealer draws on 16 or less, and stands on every 17.</source>
        <translation>딜러는 16 이하에서 카드를 받고, 모든 17에서 멈춥니다.</translation>
    </message>
    <message>
        <source>The dealer draws on 16 or less, and on a soft 17.</source>
        <translation>딜러는 16 이하와 소프트 17에서 카드를 받습니다.</translation>
    </message>
    <message>
        <source>The dealer draws only while below 16 and behind the best hand.</source>
        <translation>딜러는 16 미만이면서 가장 높은 핸드에 뒤질 때만 카드를 받습니다.</translation>
    </message>
    <message>
        <source>The dealer checks for a blackjack before anyone plays.</source>
        <translation>딜러는 플레이 전에 블랙잭인지 확인합니다.</translation>
    </message>
    <message>
        <source>Chips never run out: the table keeps each player&apos;s running profit.</source>
        <translation>칩은 무제한이며, 테이블이 플레이어별 누적 수익을 기록합니다.</translation>
    </message>
    <message>
        <source>The shoe is the box that the cards are dealt from.</source>
        <translation>슈는 나눠 줄 카드를 담아 두는 상자입니다.</translation>
    </message>
    <message>
        <source>The next-card table counts the cards left in the shoe.</source>
        <translation>다음 카드 표는 슈에 남은 카드를 셉니다.</translation>
    </message>
    <message>
        <source>The dealer plays on even when no hand is left to beat.</source>
        <translation>남은 핸드가 없어도 딜러는 끝까지 카드를 받습니다.</translation>
    </message>
    <message>
        <source>The dealer checks for a blackjack only at the end.</source>
        <translation>딜러는 마지막에야 블랙잭을 확인합니다.</translation>
    </message>
    <message>
        <source>There is no hole card: the dealer&apos;s second card comes when everyone has played.</source>
        <translation>홀 카드가 없습니다. 딜러는 모두 플레이한 뒤에 두 번째 카드를 받습니다.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your original bet: doubles and splits are returned, even bust.</source>
        <translation>딜러 블랙잭은 최초 베팅만 가져갑니다. 더블과 스플릿은 버스트했어도 돌려받습니다.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes doubles and splits too.</source>
        <translation>딜러 블랙잭은 더블과 스플릿 베팅도 가져갑니다.</translation>
    </message>
    <message>
        <source>You start with {chips}, and can top up when they run out.</source>
        <translation>{chips}으로 시작하며, 다 떨어지면 충전할 수 있습니다.</translation>
    </message>
    <message>
        <source>A win pays 1 to 1 and a blackjack {ratio}. Equal totals are a push: you keep your bet.</source>
        <translation>이기면 1 대 1, 블랙잭은 {ratio} 배당입니다. 합이 같으면 무승부로 베팅을 돌려받습니다.</translation>
    </message>
    <message>
        <source>{decks}, replaced between rounds once {share} % is dealt.</source>
        <translation>{decks}을 사용하며, {share}%를 쓰면 라운드 사이에 교체합니다.</translation>
    </message>
    <message>
        <source>{decks}, shuffled before every round.</source>
        <translation>{decks}을 사용하며, 매 라운드 전에 섞습니다.</translation>
    </message>
    <message>
        <source>The next-card table counts the cards that you have not seen, the hidden one included.</source>
        <translation>다음 카드 표는 숨긴 카드를 포함해 아직 보지 못한 카드를 셉니다.</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>{amount}칩</translation>
    </message>
    <message>
        <source>{amount} chips</source>
        <translation>{amount}칩</translation>
    </message>
    <message>
        <source>{number} %</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>“{name}”: separate names with commas. A name has no spaces.</source>
        <translation>“{name}”: 이름은 쉼표로 구분하세요. 이름에는 공백을 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>A name is missing. A name has 1 to {most} characters.</source>
        <translation>이름이 비어 있습니다. 이름은 1~{most}자입니다.</translation>
    </message>
    <message>
        <source>“{name}” is too long. At this table a name has 1 to {most} characters.</source>
        <translation>“{name}”: 너무 깁니다. 이 테이블에서 이름은 1~{most}자입니다.</translation>
    </message>
    <message>
        <source>“{name}” has an invisible character. Type it again without it.</source>
        <translation>“{name}”: 보이지 않는 문자가 있습니다. 빼고 다시 입력하세요.</translation>
    </message>
    <message>
        <source>“{name}” is there twice. Each player needs a name of their own.</source>
        <translation>“{name}”: 두 번 들어 있습니다. 플레이어마다 이름이 달라야 합니다.</translation>
    </message>
    <message>
        <source>Another player is already called “{name}”.</source>
        <translation>“{name}”: 다른 플레이어가 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>No seat for “{name}”: this table is for 1 to {most} players.</source>
        <translation>“{name}” 님의 자리가 없습니다. 이 테이블은 1~{most}인용입니다.</translation>
    </message>
    <message>
        <source>No seat for “{name}”: this table is for one player.</source>
        <translation>“{name}” 님의 자리가 없습니다. 이 테이블은 1인용입니다.</translation>
    </message>
    <message>
        <source>Too many computer players for this table (free seats: {most}).</source>
        <translation>이 테이블에는 컴퓨터 플레이어가 너무 많습니다(빈자리: {most}).</translation>
    </message>
    <message>
        <source>There is no free seat for that hand.</source>
        <translation>그 핸드를 놓을 빈자리가 없습니다.</translation>
    </message>
    <message>
        <source>Everyone is sitting out. Bring a player back to deal.</source>
        <translation>모두 쉬는 중입니다. 한 명 이상 참여해야 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>A bet is a whole number from {least} to {most}.</source>
        <translation>베팅은 {least}부터 {most}까지의 정수입니다.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>{least}부터 {most}까지의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>This table has no side bets. The Party table has them.</source>
        <translation>이 테이블에는 사이드 베팅이 없습니다. 파티 테이블에서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Cannot read “{typed}”. Give each side bet once, as in {example}.</source>
        <translation>읽을 수 없습니다: “{typed}”. 사이드 베팅은 한 번씩만 적으세요. 예: {example}</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to the opening bet, at most {most}.</source>
        <translation>사이드 베팅은 1부터 기본 베팅액(최대 {most})까지의 정수입니다.</translation>
    </message>
    <message>
        <source>“{typed}” could mean {joined}, or the separate bets {apart}. Leave the spaces out.</source>
        <translation>“{typed}” 입력은 {joined}일 수도, 각각의 베팅 {apart}일 수도 있습니다. 공백 없이 입력하세요.</translation>
    </message>
    <message>
        <source>Give one bet for each player, or one for all (bets: {bets}, players: {players}).</source>
        <translation>베팅은 플레이어마다 하나씩, 또는 모두에게 하나만 지정하세요(베팅: {bets}, 플레이어: {players}).</translation>
    </message>
    <message>
        <source>There is no table “{name}”. The tables are: {choices}.</source>
        <translation>“{name}” 테이블이 없습니다. 테이블 목록: {choices}.</translation>
    </message>
    <message>
        <source>A table&apos;s name has 1 to {most} visible characters.</source>
        <translation>테이블 이름은 보이는 문자 1~{most}자입니다.</translation>
    </message>
    <message>
        <source>The name “{name}” belongs to another table.</source>
        <translation>“{name}”: 다른 테이블이 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>There is no rule “{setting}”. The rules are: {choices}.</source>
        <translation>“{setting}” 규칙이 없습니다. 규칙 목록: {choices}.</translation>
    </message>
    <message>
        <source>“{setting}” is one of: {choices}.</source>
        <translation>“{setting}” 값은 다음 중 하나입니다: {choices}.</translation>
    </message>
    <message>
        <source>“{setting}” is a whole number from {least} to {most}.</source>
        <translation>“{setting}” 값은 {least}부터 {most}까지의 정수입니다.</translation>
    </message>
    <message>
        <source>The smallest bet, {least}, is above the largest, {most}.</source>
        <translation>최소 베팅({least})이 최대 베팅({most})보다 큽니다.</translation>
    </message>
    <message>
        <source>Splitting aces again needs room for 3 hands or more.</source>
        <translation>에이스를 다시 스플릿하려면 핸드가 3개 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Doubling after a split needs both doubling and splitting.</source>
        <translation>스플릿 후 더블에는 더블과 스플릿이 모두 필요합니다.</translation>
    </message>
    <message>
        <source>The rules for split aces need a table that allows splitting.</source>
        <translation>에이스 스플릿 규칙은 스플릿이 가능한 테이블에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A game night cannot be played as split practice.</source>
        <translation>스플릿 연습으로는 게임의 밤을 할 수 없습니다.</translation>
    </message>
    <message>
        <source>This game night is over.</source>
        <translation>이 게임의 밤은 끝났습니다.</translation>
    </message>
    <message>
        <source>Finish the round in play first.</source>
        <translation>진행 중인 라운드를 먼저 끝내세요.</translation>
    </message>
    <message>
        <source>There are not enough chips for that. Bet from {least} to {most}.</source>
        <translation>보유 칩보다 많습니다. {least}부터 {most}까지 걸 수 있습니다.</translation>
    </message>
    <message>
        <source>There are not enough chips for both the bet and its side bets.</source>
        <translation>기본 베팅과 사이드 베팅을 모두 하기에는 칩이 부족합니다.</translation>
    </message>
    <message>
        <source>“{sign}” is not in the shorthand. Write a table as in {example}.</source>
        <translation>“{sign}”은(는) 없는 약어입니다. {example}처럼 입력하세요.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” contradict each other. Keep one.</source>
        <translation>“{first}”, “{second}”은(는) 서로 맞지 않습니다. 하나만 남기세요.</translation>
    </message>
    <message>
        <source>The penetration is what is dealt: 0 to {most} % ({cards} cards), written as in 75% or 5/6.</source>
        <translation>페네트레이션은 딜하는 양으로, 0~{most}%({cards}장)입니다. 75% 또는 5/6처럼 입력하세요.</translation>
    </message>
    <message>
        <source>With “{cut}”, give the number of decks too, as in 8D.</source>
        <translation>“{cut}”에는 8D처럼 덱 수도 함께 입력하세요.</translation>
    </message>
    <message>
        <source>“{setting}” is “none”, or a whole number from {least} to {most}.</source>
        <translation>“{setting}” 값은 “none” 또는 {least}부터 {most}까지의 정수입니다.</translation>
    </message>
    <message>
        <source>Starting with {purse}, nobody can make the smallest bet, {least}.</source>
        <translation>시작 칩({purse})이 최소 베팅({least})보다 적습니다.</translation>
    </message>
    <message>
        <source>Earn a star at the venue before this one first.</source>
        <translation>먼저 이전 무대에서 별을 하나 얻으세요.</translation>
    </message>
    <message>
        <source>A venue has fixed seats. To play together, choose another table.</source>
        <translation>무대의 자리는 정해져 있습니다. 함께 하려면 다른 테이블을 고르세요.</translation>
    </message>
    <message>
        <source>“{card}” is not a card. Cards are A, 2 to 10, J, Q and K.</source>
        <translation>“{card}”: 카드가 아닙니다. 카드는 A, 2~10, J, Q, K입니다.</translation>
    </message>
    <message>
        <source>“{typed}” could mean {first} or {second}. Put commas between the cards.</source>
        <translation>“{typed}” 입력은 {first}일 수도, {second}일 수도 있습니다. 카드 사이에 쉼표를 넣으세요.</translation>
    </message>
    <message>
        <source>“{typed}” could mean one card or a total. Give at least two cards, or write “hard {typed}”.</source>
        <translation>“{typed}” 입력은 카드 한 장일 수도, 합계일 수도 있습니다. 카드를 두 장 이상 입력하거나 “hard {typed}” 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>“{typed}” could mean the cards {cards} or a total of {typed}. Put commas between the cards.</source>
        <translation>“{typed}” 입력은 카드 {cards}일 수도, 합계 {typed}일 수도 있습니다. 카드 사이에 쉼표를 넣으세요.</translation>
    </message>
    <message>
        <source>The chart has hard 5 to 20 and soft 13 to 20. For another total, give the cards.</source>
        <translation>전략표에는 하드 5~20과 소프트 13~20이 있습니다. 다른 합계는 카드를 입력하세요.</translation>
    </message>
    <message>
        <source>Give the dealer&apos;s one face-up card.</source>
        <translation>딜러의 공개된 카드 한 장을 입력하세요.</translation>
    </message>
    <message>
        <source>That makes {count} cards worth {card}, and this table has only {most}.</source>
        <translation>{card} 카드가 {count}장이 되지만, 이 테이블에는 {most}장뿐입니다.</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <translation>핸드는 두 장 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>This hand has bust, with {total}: there is nothing to decide.</source>
        <translation>이 핸드는 버스트({total})라서 결정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>This hand is a blackjack: there is nothing to decide.</source>
        <translation>이 핸드는 블랙잭이라 결정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>At this table 21 stands automatically: there is nothing to decide.</source>
        <translation>이 테이블은 21에서 자동으로 스탠드하므로 결정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>At this table {cards} cards make a Charlie: there is nothing to decide.</source>
        <translation>이 테이블에서는 {cards}장이면 찰리라 결정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>At least one card must be unseen: the dealer&apos;s hidden card.</source>
        <translation>딜러의 숨긴 카드가 있으므로 미공개 카드가 한 장 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>With these cards the dealer is sure to have a blackjack, so nobody plays.</source>
        <translation>이 카드로는 딜러가 반드시 블랙잭이라 아무도 플레이하지 않습니다.</translation>
    </message>
    <message>
        <source>Each line must be one JSON object.</source>
        <translation>각 줄은 JSON 객체 하나여야 합니다.</translation>
    </message>
    <message>
        <source>“{field}” must be {wanted}.</source>
        <translation>“{field}” 값은 다음과 같아야 합니다: {wanted}.</translation>
    </message>
    <message>
        <source>Type the server&apos;s address, such as 192.168.1.20:8000.</source>
        <translation>서버 주소를 입력하세요. 예: 192.168.1.20:8000</translation>
    </message>
    <message>
        <source>An address starts with http:// or https://, or with the server&apos;s name.</source>
        <translation>주소는 http://, https:// 또는 서버 이름으로 시작합니다.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s name or number. An example: 192.168.1.20:8000.</source>
        <translation>서버 이름이나 번호가 아닙니다. 예: 192.168.1.20:8000</translation>
    </message>
    <message>
        <source>The port, after the colon, is a number from 1 to 65535.</source>
        <translation>콜론 뒤의 포트는 1부터 65535까지의 숫자입니다.</translation>
    </message>
    <message>
        <source>The card server cannot be reached. Check the network and the address.</source>
        <translation>카드 서버에 연결할 수 없습니다. 네트워크와 주소를 확인하세요.</translation>
    </message>
    <message>
        <source>The card server took too long to answer.</source>
        <translation>카드 서버의 응답이 너무 늦습니다.</translation>
    </message>
    <message>
        <source>The connection to the card server broke before its answer came.</source>
        <translation>응답을 받기 전에 카드 서버 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>A secure connection to the card server could not be made.</source>
        <translation>카드 서버와 보안 연결을 맺지 못했습니다.</translation>
    </message>
    <message>
        <source>The request was sent elsewhere. Check the address, or sign in to the Wi-Fi.</source>
        <translation>요청이 다른 곳으로 넘어갔습니다. 주소를 확인하거나 Wi-Fi에 로그인하세요.</translation>
    </message>
    <message>
        <source>The card server answered with error {detail}.</source>
        <translation>카드 서버가 {detail} 오류로 응답했습니다.</translation>
    </message>
    <message>
        <source>The card server&apos;s answer was far too long.</source>
        <translation>카드 서버의 응답이 너무 깁니다.</translation>
    </message>
    <message>
        <source>The answer was not a card or a shoe. The Wi-Fi may need you to sign in.</source>
        <translation>응답이 카드나 슈가 아닙니다. Wi-Fi 로그인이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>The card server dealt a card that is no longer in the shoe: {detail}.</source>
        <translation>카드 서버가 슈에 남아 있지 않은 카드를 주었습니다: {detail}.</translation>
    </message>
    <message>
        <source>The card server cannot give this table&apos;s number of decks.</source>
        <translation>카드 서버가 이 테이블의 덱 수를 제공하지 못합니다.</translation>
    </message>
    <message>
        <source>The card server says that even a new shoe is empty.</source>
        <translation>카드 서버가 새 슈도 비어 있다고 응답합니다.</translation>
    </message>
    <message>
        <source>The card server does not know the shoe that it has just given.</source>
        <translation>카드 서버가 방금 만든 슈를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The card server has no room for another shoe.</source>
        <translation>카드 서버에 새 슈를 만들 공간이 없습니다.</translation>
    </message>
    <message>
        <source>The built-in dealer could not deal ({detail}).</source>
        <translation>내장 딜러가 카드를 나누지 못했습니다({detail}).</translation>
    </message>
    <message>
        <source>The game made an error of its own ({detail}). It is in the log file.</source>
        <translation>게임 자체의 오류입니다({detail}). 로그 파일에 기록했습니다.</translation>
    </message>
    <message>
        <source>The game is closing.</source>
        <translation>게임을 종료하는 중입니다.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing can be saved. Free some space and try again.</source>
        <translation>디스크가 가득 차 저장할 수 없습니다. 공간을 확보한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The folder or file is read-only, or cannot be opened, so nothing can be saved.</source>
        <translation>폴더나 파일이 읽기 전용이거나 열리지 않아 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Another program has locked the saved games. Close it and try again.</source>
        <translation>다른 프로그램이 저장된 게임을 잠갔습니다. 그 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The file of saved games is damaged.</source>
        <translation>저장된 게임 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>These games were saved by a newer version, and are untouched. Install that version.</source>
        <translation>더 새로운 버전에서 저장한 게임이라 그대로 두었습니다. 그 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>This backup has been moved or deleted. Nothing has changed.</source>
        <translation>이 백업은 이동되었거나 삭제되었습니다. 바뀐 것은 없습니다.</translation>
    </message>
    <message>
        <source>This file cannot be read, is damaged, or is not a backup of this game. Nothing has changed.</source>
        <translation>이 파일은 읽을 수 없거나 손상되었거나 이 게임의 백업이 아닙니다. 바뀐 것은 없습니다.</translation>
    </message>
    <message>
        <source>That folder holds the game&apos;s own files. Choose another.</source>
        <translation>그 폴더에는 게임 자체의 파일이 있습니다. 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The disk could not be read or written ({detail}).</source>
        <translation>디스크를 읽거나 쓰지 못했습니다({detail}).</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>솔로</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>친구들</translation>
    </message>
    <message>
        <source>Casino</source>
        <translation>카지노</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>베이거스</translation>
    </message>
    <message>
        <source>Double deck</source>
        <translation>더블 덱</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>유럽</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>호주</translation>
    </message>
    <message>
        <source>Split practice</source>
        <translation>스플릿 연습</translation>
    </message>
    <message>
        <source>{table} (built-in)</source>
        <translation>{table} (기본)</translation>
    </message>
    <message>
        <source>Just you, against a dealer who stops at 16</source>
        <translation>16에서 멈추는 딜러와 일대일 승부</translation>
    </message>
    <message>
        <source>Only hit or stand, and the chips never run out</source>
        <translation>히트와 스탠드만, 칩은 무제한</translation>
    </message>
    <message>
        <source>The classic game, with every move</source>
        <translation>모든 플레이가 가능한 정통 게임</translation>
    </message>
    <message>
        <source>High stakes, and the dealer hits a soft 17</source>
        <translation>높은 베팅, 딜러는 소프트 17에서 히트</translation>
    </message>
    <message>
        <source>A late dealer blackjack takes doubles and splits too</source>
        <translation>뒤늦은 딜러 블랙잭에 더블과 스플릿도 잃음</translation>
    </message>
    <message>
        <source>A late dealer blackjack takes only your first bet</source>
        <translation>뒤늦은 딜러 블랙잭에 최초 베팅만 잃음</translation>
    </message>
    <message>
        <source>Always the same card
Nothing is recorded</source>
        <translation>항상 같은 카드
기록되지 않음</translation>
    </message>
    <message>
        <source>{count} cards win</source>
        <translation>{count}장이면 승리</translation>
    </message>
    <message>
        <source>Bets from {least}</source>
        <translation>베팅 {least}부터</translation>
    </message>
    <message>
        <source>Working out the edge…</source>
        <translation>엣지 계산 중…</translation>
    </message>
    <message>
        <source>Unlimited chips</source>
        <translation>칩 무제한</translation>
    </message>
    <message>
        <source>No seat for {names}: names have {most} letters at most</source>
        <translation>{names} 자리 없음: 이름은 최대 {most}자</translation>
    </message>
    <message>
        <source>One seat only: none for {names}</source>
        <translation>좌석 1개뿐: {names} 자리 없음</translation>
    </message>
    <message>
        <source>Only {count} seats: none for {names}</source>
        <translation>좌석 {count}개뿐: {names} 자리 없음</translation>
    </message>
    <message>
        <source>Seated here: {names}</source>
        <translation>이 테이블의 플레이어: {names}</translation>
    </message>
    <message>
        <source>The same rules as {table}</source>
        <translation>{table} 테이블과 같은 규칙</translation>
    </message>
    <message>
        <source>Like {table}</source>
        <translation>{table} 기반</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1인</translation>
    </message>
    <message>
        <source>1 to {most} players</source>
        <translation>1~{most}인</translation>
    </message>
    <message>
        <source>{names} and {count} others</source>
        <translation>{names} 외 {count}명</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>파티</translation>
    </message>
    <message>
        <source>Few cards, so every one counts</source>
        <translation>카드가 적어 한 장 한 장이 중요합니다</translation>
    </message>
    <message>
        <source>Five cards win, with side bets.
It favours a good player</source>
        <translation>5장이면 승리, 사이드 베팅.
잘하는 플레이어에게 유리</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n덱</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect Pairs</source>
        <translation>퍼펙트 페어</translation>
    </message>
    <message>
        <source>It wins if your first two cards are of the same rank.</source>
        <translation>처음 두 카드의 랭크가 같으면 이깁니다.</translation>
    </message>
    <message>
        <source>It wins if your first two cards and the dealer&apos;s face-up card make a poker hand. An ace is high or low.</source>
        <translation>처음 두 카드와 딜러의 공개 카드가 포커 족보를 이루면 이깁니다. 에이스는 가장 높거나 가장 낮은 카드입니다.</translation>
    </message>
    <message>
        <source>Perfect pair</source>
        <translation>퍼펙트 페어</translation>
    </message>
    <message>
        <source>Same-colour pair</source>
        <translation>컬러 페어</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>믹스 페어</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>같은 무늬 트리플</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>스트레이트 플러시</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>스트레이트</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>플러시</translation>
    </message>
    <message>
        <source>{won} to {staked}</source>
        <translation>{won} 대 {staked}</translation>
    </message>
    <message>
        <source>Up to {most}, or 0 for none</source>
        <translation>최대 {most}, 걸지 않으려면 0</translation>
    </message>
    <message>
        <source>Tap a chip for {side_bet}, up to {most}.</source>
        <translation>{side_bet}에 걸 칩을 누르세요. 최대 {most}.</translation>
    </message>
    <message>
        <source>No chips are left for a side bet.</source>
        <translation>사이드 베팅에 더 걸 칩이 없습니다.</translation>
    </message>
    <message>
        <source>A side bet can be as large as the bet.</source>
        <translation>사이드 베팅은 기본 베팅 금액까지 걸 수 있습니다.</translation>
    </message>
    <message>
        <source>{side_bet} pays {odds}</source>
        <translation>{side_bet} 배당 {odds}</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>1 in {count}</source>
        <translation>{count}번에 1번</translation>
    </message>
    <message>
        <source>On average, it costs {chips} chips for every 100 staked.</source>
        <translation>평균적으로 100칩을 걸 때마다 {chips}칩을 잃습니다.</translation>
    </message>
    <message>
        <source>On average, it earns {chips} chips for every 100 staked.</source>
        <translation>평균적으로 100칩을 걸 때마다 {chips}칩을 법니다.</translation>
    </message>
    <message>
        <source>Blackjack pays {ratio}</source>
        <translation>블랙잭 배당 {ratio}</translation>
    </message>
    <message>
        <source>Dealer stands on every 17</source>
        <translation>딜러는 모든 17에서 스탠드</translation>
    </message>
    <message>
        <source>Dealer hits a soft 17</source>
        <translation>딜러는 소프트 17에서 히트</translation>
    </message>
    <message>
        <source>Dealer hits below 16 if behind</source>
        <translation>딜러는 16 미만에서 뒤질 때만 히트</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>홀 카드 없음</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>인슈어런스 2 대 1 지급</translation>
    </message>
    <message>
        <source>For a bankroll of {bankroll}, a spread of up to {spread} and a risk of up to {risk}.</source>
        <translation>뱅크롤 {bankroll}, 스프레드 {spread} 이하, 위험 {risk} 이하 기준입니다.</translation>
    </message>
    <message>
        <source>Provisional: still simulating…</source>
        <translation>잠정치: 아직 시뮬레이션 중…</translation>
    </message>
    <message>
        <source>The bankroll is too small: this is the safest ramp of its kind.</source>
        <translation>뱅크롤이 너무 작습니다. 이 방식에서 가장 안전한 램프입니다.</translation>
    </message>
    <message>
        <source>This table has one seat, so you cannot sit out.</source>
        <translation>자리가 하나뿐인 테이블에서는 쉴 수 없습니다.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>시뮬레이션 중…</translation>
    </message>
    <message>
        <source>No ramp of this kind wins with your spread.</source>
        <translation>이 스프레드로는 이 방식에서 이기는 램프가 없습니다.</translation>
    </message>
    <message>
        <source>The risk is for a bankroll of {bankroll}.</source>
        <translation>위험은 뱅크롤 {bankroll} 기준입니다.</translation>
    </message>
    <message>
        <source>No indices yet</source>
        <translation>인덱스 미적용</translation>
    </message>
    <message>
        <source>Cannot be beaten</source>
        <translation>이길 수 없음</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>베팅 {least}~{most}</translation>
    </message>
    <message>
        <source>Compare systems</source>
        <translation>카운팅 방식 비교</translation>
    </message>
    <message>
        <source>Your bets, at each system&apos;s own counts. Judge a system by its best SCORE, with bets tuned to it within your spread. A small gap may be luck.</source>
        <translation>내 베팅을 각 방식의 카운트에 적용했습니다. 방식은 내 스프레드 안에서 베팅을 맞춘 최적 SCORE로 비교하세요. 작은 차이는 운일 수 있습니다.</translation>
    </message>
    <message>
        <source>Best SCORE {score}</source>
        <translation>최적 SCORE {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n핸드</numerusform>
        </translation>
    </message>
    <message>
        <source>Hands to play</source>
        <translation>플레이할 핸드 수</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Bet planner</source>
        <translation>베팅 플래너</translation>
    </message>
    <message>
        <source>This game cannot be beaten: no count gives you a clear edge.</source>
        <translation>이 게임은 이길 수 없습니다. 어떤 카운트에서도 뚜렷한 우위가 없습니다.</translation>
    </message>
    <message>
        <source>This ramp loses. Bet more at high counts.</source>
        <translation>이 램프는 손해입니다. 높은 카운트에서 더 거세요.</translation>
    </message>
    <message>
        <source>This ramp loses. Bet more at high counts, or sit out the low ones.</source>
        <translation>이 램프는 손해입니다. 높은 카운트에서 더 걸거나 낮은 카운트에서 쉬세요.</translation>
    </message>
    <message>
        <source>Provisional, until this ramp has been simulated.</source>
        <translation>이 램프를 시뮬레이션하기 전까지는 잠정치입니다.</translation>
    </message>
    <message>
        <source>Basic strategy alone, while the indices are worked out: {share}</source>
        <translation>인덱스를 계산하는 동안 기본 전략만 적용: {share}</translation>
    </message>
    <message>
        <source>Millions of rounds simulated: {done} of {most}. Indices played: {indices}.</source>
        <translation>시뮬레이션한 라운드(백만): {done}/{most}. 적용한 인덱스: {indices}개.</translation>
    </message>
    <message>
        <source>Key count {count}</source>
        <translation>키 카운트 {count}</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>용어 설명</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>How counting works</source>
        <translation>카운팅의 원리</translation>
    </message>
    <message>
        <source>Place your bet</source>
        <translation>베팅하세요</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>쉬는 중</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>줄이기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>늘리기</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Add a hand</source>
        <translation>핸드 추가</translation>
    </message>
    <message>
        <source>Remove this hand</source>
        <translation>이 핸드 빼기</translation>
    </message>
    <message>
        <source>Sit out and watch</source>
        <translation>쉬면서 구경하기</translation>
    </message>
    <message>
        <source>{name} is sitting out</source>
        <translation>{name} 님은 쉬는 중</translation>
    </message>
    <message>
        <source>Deal to watch the computer players.</source>
        <translation>카드를 돌리면 컴퓨터 플레이어를 지켜봅니다.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>다시 참가</translation>
    </message>
    <message>
        <source>Top up to {chips}</source>
        <translation>{chips}으로 충전</translation>
    </message>
    <message>
        <source>{name} is out of chips</source>
        <translation>{name} 님의 칩이 떨어졌습니다</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>환영합니다</translation>
    </message>
    <message>
        <source>Those chips lasted {rounds}, and reached {best}.</source>
        <translation>이번 칩은 {rounds} 동안 이어졌고 최고 {best}칩이었습니다.</translation>
    </message>
    <message>
        <source>Repeat the lesson</source>
        <translation>연습 다시 보기</translation>
    </message>
    <message>
        <source>Solo plays by house rules: its dealer stops early, so the best moves differ from a casino&apos;s.</source>
        <translation>솔로는 하우스 규칙을 따릅니다. 딜러가 일찍 멈추므로 최선의 선택이 카지노와 다릅니다.</translation>
    </message>
    <message>
        <source>New to blackjack? Tap Show me how. Or Deal whenever you like.</source>
        <translation>블랙잭이 처음이면 방법 배우기를, 아니면 시작을 누르세요.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>하우스 규칙</translation>
    </message>
    <message>
        <source>Casino rules</source>
        <translation>카지노 규칙</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>방법 배우기</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n라운드</numerusform>
        </translation>
    </message>
    <message>
        <source>Your costliest mistake: {move} instead of {best} ({hand}).</source>
        <translation>가장 손해가 컸던 실수: {best} 대신 {move} ({hand}).</translation>
    </message>
    <message>
        <source>The stakes rise</source>
        <translation>베팅 한도 상승</translation>
    </message>
    <message>
        <source>A lifeline</source>
        <translation>구제 칩</translation>
    </message>
    <message>
        <source>Your next bet will be {amount}.</source>
        <translation>다음 베팅은 {amount}칩입니다.</translation>
    </message>
    <message>
        <source>Use my name</source>
        <translation>이름 입력</translation>
    </message>
    <message>
        <source>All bets are locked</source>
        <translation>모든 베팅이 확정되었습니다</translation>
    </message>
    <message>
        <source>Gather round, and deal to turn them over.</source>
        <translation>모두 모이세요. 카드를 돌리면 베팅이 공개됩니다.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>마지막 라운드!</translation>
    </message>
    <message>
        <source>{name}, bet in secret</source>
        <translation>{name} 님, 몰래 베팅하세요</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>아직 잠겨 있어요</translation>
    </message>
    <message>
        <source>New to blackjack? Start here</source>
        <translation>처음이라면 여기서 시작하세요</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>테이블로 돌아가기</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>This match will be dropped. You keep your stars.</source>
        <translation>이 매치는 취소됩니다. 모은 별은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>커리어</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Count cards</source>
        <translation>카드 카운팅</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>다음: {step}</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>내 기록</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>규칙 약어</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Edit table</source>
        <translation>테이블 편집</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>새 테이블</translation>
    </message>
    <message>
        <source>Decks dealt</source>
        <translation>딜하는 덱 수</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>딜하는 카드 수</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>게임의 밤</translation>
    </message>
    <message>
        <source>Your round is waiting</source>
        <translation>진행 중인 라운드가 있습니다</translation>
    </message>
    <message>
        <source>Equal chips, one winner</source>
        <translation>같은 칩, 한 명의 우승자</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>{count} tables, or make your own</source>
        <translation>테이블 {count}개, 또는 직접 만들기</translation>
    </message>
    <message>
        <source>{count} at the table</source>
        <translation>테이블에 {count}명</translation>
    </message>
    <message>
        <source>The rules, the chart and drills</source>
        <translation>규칙, 전략표, 연습</translation>
    </message>
    <message>
        <source>Learn the chart by heart</source>
        <translation>전략표 외우기</translation>
    </message>
    <message>
        <source>Best time for a deck: {time}</source>
        <translation>한 덱 최고 기록: {time}</translation>
    </message>
    <message>
        <source>Keep the count through a deck</source>
        <translation>한 덱을 끝까지 세어 보기</translation>
    </message>
    <message>
        <source>Ten close hands</source>
        <translation>까다로운 핸드 열 개</translation>
    </message>
    <message>
        <source>{profit} in one round</source>
        <translation>한 라운드 동안 {profit}</translation>
    </message>
    <message>
        <source>{profit} in the last {count} rounds</source>
        <translation>최근 {count}라운드 동안 {profit}</translation>
    </message>
    <message>
        <source>Hands learnt: {count}</source>
        <translation>익힌 핸드: {count}</translation>
    </message>
    <message>
        <source>After this round</source>
        <translation>이번 라운드 후에</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>The rules of this table</source>
        <translation>이 테이블의 규칙</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>전략</translation>
    </message>
    <message>
        <source>By tap</source>
        <translation>탭으로</translation>
    </message>
    <message>
        <source>Working out the chart…</source>
        <translation>전략표 계산 중…</translation>
    </message>
    <message>
        <source>None at this table so far</source>
        <translation>이 테이블에서는 아직 없음</translation>
    </message>
    <message>
        <source>Learnt: {share}</source>
        <translation>익힘: {share}</translation>
    </message>
    <message>
        <source>The best move for every hand</source>
        <translation>핸드별 최선의 액션</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>계산기</translation>
    </message>
    <message>
        <source>What each move is worth</source>
        <translation>액션별 기대값</translation>
    </message>
    <message>
        <source>Cards and cloths</source>
        <translation>카드와 테이블보</translation>
    </message>
    <message>
        <source>Earned in the career</source>
        <translation>커리어에서 얻어요</translation>
    </message>
    <message>
        <source>Learn {goal} of the chart&apos;s {hands} hands</source>
        <translation>전략표의 {hands}개 핸드 중 {goal}개 익히기</translation>
    </message>
    <message>
        <source>{goal} of your last {decks} decks right, in {seconds} s each</source>
        <translation>최근 {decks}덱 중 {goal}덱을 {seconds}초 안에 정확히</translation>
    </message>
    <message>
        <source>{share} right over your last {drills} drills</source>
        <translation>최근 연습 {drills}회 정답률 {share}</translation>
    </message>
    <message>
        <source>Every step is passed</source>
        <translation>모든 단계를 통과했습니다</translation>
    </message>
    <message>
        <source>Your exam is waiting: carry on where you stopped</source>
        <translation>진행 중인 시험을 이어서 보세요</translation>
    </message>
    <message>
        <source>Every bet of your ramp, and both sides of your indices</source>
        <translation>램프의 모든 베팅과 인덱스의 위아래</translation>
    </message>
    <message>
        <source>Take the exam again to stay sharp</source>
        <translation>감을 잃지 않도록 시험을 다시 보세요</translation>
    </message>
    <message>
        <source>Drill the chart until you need not think</source>
        <translation>생각하지 않아도 될 때까지 전략표를 연습하세요</translation>
    </message>
    <message>
        <source>Judge the tray, then divide</source>
        <translation>트레이를 가늠한 뒤 나누기</translation>
    </message>
    <message>
        <source>Pick your ramp&apos;s bet for each count</source>
        <translation>카운트마다 램프의 베팅을 고르세요</translation>
    </message>
    <message>
        <source>Learn at which counts to leave the chart</source>
        <translation>어느 카운트에서 전략표와 달라지는지 익히세요</translation>
    </message>
    <message>
        <source>Count, bet and play with no help</source>
        <translation>도움 없이 세고, 베팅하고, 플레이하세요</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Keep the count through a whole shoe</source>
        <translation>슈 전체를 카운트하기</translation>
    </message>
    <message>
        <source>When to leave the chart</source>
        <translation>전략표에서 벗어날 때</translation>
    </message>
    <message>
        <source>What to bet, and what you risk</source>
        <translation>얼마를 걸고, 위험은 얼마인지</translation>
    </message>
    <message>
        <source>Shown: tap to hide it</source>
        <translation>표시 중: 탭하면 숨깁니다</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>원리 보기</translation>
    </message>
    <message>
        <source>Hidden: tap to show it</source>
        <translation>숨김: 탭하면 표시합니다</translation>
    </message>
    <message>
        <source>Past exams</source>
        <translation>지난 시험</translation>
    </message>
    <message>
        <source>Your scores, their trend and their reports</source>
        <translation>점수와 추이, 결과</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>배지</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>실수에서 배우기</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Wins, losses and profit</source>
        <translation>승패와 수익</translation>
    </message>
    <message>
        <source>Replay any round</source>
        <translation>라운드 다시 보기</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>앉히기</translation>
    </message>
    <message>
        <source>Players&apos; names</source>
        <translation>플레이어 이름</translation>
    </message>
    <message>
        <source>Players you know</source>
        <translation>등록된 플레이어</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>참여 중</translation>
    </message>
    <message>
        <source>Your bet?</source>
        <translation>베팅은?</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>러닝 카운트는 얼마인가요?</translation>
    </message>
    <message>
        <source>Preparing your index plays…</source>
        <translation>인덱스 플레이를 준비하는 중…</translation>
    </message>
    <message>
        <source>How many decks are left?</source>
        <translation>몇 덱이 남았나요?</translation>
    </message>
    <message>
        <source>{rounds} rounds or more. The dealer may reorder the undealt cards, but the count stays true. It starts at {count}. Your bet?</source>
        <translation>{rounds}라운드 이상 진행합니다. 딜러가 남은 카드의 순서를 바꿀 수 있지만 카운트는 그대로 맞습니다. {count}에서 시작합니다. 베팅은?</translation>
    </message>
    <message>
        <source>A new shoe: the count starts again at {count}. Your bet?</source>
        <translation>새 슈입니다. {count}에서 다시 시작하세요. 베팅은?</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>End the exam</source>
        <translation>시험 끝내기</translation>
    </message>
    <message>
        <source>The rounds so far will be marked. Only a whole exam can pass.</source>
        <translation>지금까지의 라운드를 채점합니다. 끝까지 치른 시험만 합격할 수 있습니다.</translation>
    </message>
    <message>
        <source>End the exam now?</source>
        <translation>지금 시험을 끝낼까요?</translation>
    </message>
    <message>
        <source>This exam is marked by the system, rounding, ramp and index plays that it began with. To be examined in your new ones, end it and start another.</source>
        <translation>이 시험은 시작할 때의 시스템, 끝수 처리, 램프, 인덱스 플레이로 채점합니다. 바꾼 설정으로 치르려면 이 시험을 끝내고 새로 시작하세요.</translation>
    </message>
    <message>
        <source>Your way of counting has changed</source>
        <translation>카운팅 방식이 바뀌었습니다</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Remove a computer player</source>
        <translation>컴퓨터 플레이어 빼기</translation>
    </message>
    <message>
        <source>Add a computer player</source>
        <translation>컴퓨터 플레이어 추가</translation>
    </message>
    <message>
        <source>Type as a list</source>
        <translation>목록으로 입력</translation>
    </message>
    <message>
        <source>Play together at the Casino table</source>
        <translation>카지노 테이블에서 함께 플레이</translation>
    </message>
    <message>
        <source>Until now, {name}. Chips and statistics stay with you.</source>
        <translation>지금 이름은 {name}입니다. 보유 칩과 통계는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>컴퓨터 플레이어</translation>
    </message>
    <message>
        <source>They take free seats, and play by the chart.</source>
        <translation>빈자리에 앉아 전략표대로 플레이합니다.</translation>
    </message>
    <message>
        <source>Start the night</source>
        <translation>시작하기</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>누가 하나요?</translation>
    </message>
    <message>
        <source>Computer rivals</source>
        <translation>컴퓨터 라이벌</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>몇 라운드 할까요?</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>어떤 규칙으로 할까요?</translation>
    </message>
    <message>
        <source>No round has been played yet.</source>
        <translation>아직 진행한 라운드가 없습니다.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>This table has one seat: {name} will give it up.</source>
        <translation>이 테이블은 한 자리뿐이어서 {name} 님이 자리를 내주게 됩니다.</translation>
    </message>
    <message>
        <source>Every seat is taken. Someone must leave first.</source>
        <translation>빈자리가 없습니다. 먼저 한 명이 나가야 합니다.</translation>
    </message>
    <message>
        <source>One word, of up to {letters} characters.</source>
        <translation>띄어쓰기 없이 최대 {letters}자입니다.</translation>
    </message>
    <message>
        <source>Everyone in one line, with commas between the names.</source>
        <translation>모든 이름을 쉼표로 구분해 한 줄로 입력하세요.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>새 이름</translation>
    </message>
    <message>
        <source>What shall we call you?</source>
        <translation>어떻게 불러 드릴까요?</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (컴퓨터)</translation>
    </message>
    <message>
        <source>{name} (hand {number})</source>
        <translation>{name} (핸드 {number})</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>핸드 {number}</translation>
    </message>
    <message>
        <source>To bet</source>
        <translation>베팅 전</translation>
    </message>
    <message>
        <source>Secret bet</source>
        <translation>비밀 베팅</translation>
    </message>
    <message>
        <source>{names} will leave the table.</source>
        <translation>{names} 님이 테이블을 떠나게 됩니다.</translation>
    </message>
    <message>
        <source>{names} left the table. Chips and statistics are kept.</source>
        <translation>{names} 님이 테이블을 떠났습니다. 보유 칩과 통계는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Tables that take it: {tables}.</source>
        <translation>이 이름을 쓸 수 있는 테이블: {tables}.</translation>
    </message>
    <message>
        <source>Chips and statistics stay with the player.</source>
        <translation>보유 칩과 통계는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>In the paused game night a name has at most {most} characters, so “{name}” would leave it. A night ends when no person is left.</source>
        <translation>잠시 멈춘 게임의 밤에서는 이름이 최대 {most}자여서 “{name}” 님은 빠지게 됩니다. 남은 사람이 없으면 밤이 끝납니다.</translation>
    </message>
    <message>
        <source>At {table} a name has at most {most} characters, so “{name}” would lose the seat there.</source>
        <translation>{table} 테이블의 이름은 최대 {most}자여서 “{name}” 님은 그곳의 자리를 잃게 됩니다.</translation>
    </message>
    <message>
        <source>Or tap a name</source>
        <translation>또는 이름을 누르세요</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Review at the end</source>
        <translation>끝나고 복기</translation>
    </message>
    <message>
        <source>Tell me at once</source>
        <translation>바로 알려 주기</translation>
    </message>
    <message>
        <source>The table&apos;s chart</source>
        <translation>테이블 전략표</translation>
    </message>
    <message>
        <source>Exact play for the cards left</source>
        <translation>남은 카드의 최적 플레이</translation>
    </message>
    <message>
        <source>My count</source>
        <translation>내 카운트</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>실수 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: the bet was right.</source>
        <translation>{name}: 베팅이 맞았습니다.</translation>
    </message>
    <message>
        <source>{name}: the bet was high.</source>
        <translation>{name}: 베팅이 높았습니다.</translation>
    </message>
    <message>
        <source>{name}: the bet was low.</source>
        <translation>{name}: 베팅이 낮았습니다.</translation>
    </message>
    <message>
        <source>That cost {cost} chips on average.</source>
        <translation>평균 {cost}칩 손해입니다.</translation>
    </message>
    <message>
        <source>That is more risk than you planned.</source>
        <translation>계획보다 위험이 큽니다.</translation>
    </message>
    <message>
        <source>{name}: {move} was right.</source>
        <translation>{name} 님: {move}, 옳은 선택입니다.</translation>
    </message>
    <message>
        <source>{name}: {move} was off the chart, and right for these cards.</source>
        <translation>{name} 님: {move}, 전략표와 다르지만 이 카드에는 맞는 선택입니다.</translation>
    </message>
    <message>
        <source>{name}: {move} was a close call with {best}.</source>
        <translation>{name} 님: {move}, {best} 쪽과 근소한 차이였습니다.</translation>
    </message>
    <message>
        <source>{name}: {best} was better than {move}.</source>
        <translation>{name} 님: {move}보다 {best} 쪽이 나았습니다.</translation>
    </message>
    <message>
        <source>{name}: {move} was right for these cards after a shuffle.</source>
        <translation>{name}: 카드를 막 섞었을 때 이 패의 정답은 {move}입니다.</translation>
    </message>
    <message>
        <source>{name}: with the cards left, {move} cost {cost} chips.</source>
        <translation>{name}: 남은 카드 기준으로 {move}의 손해는 {cost}칩입니다.</translation>
    </message>
    <message>
        <source>No sign of bias in {cards} cards: a fair deal strays at least this far {chance} of the time. This checks which cards came, not who got them, and cannot prove fairness.</source>
        <translation>{cards}장에서 편향의 흔적은 없습니다. 공정하게 나눠도 {chance}의 확률로 이만큼 이상 벗어납니다. 어떤 카드가 나왔는지만 볼 뿐 누가 받았는지는 보지 않으며, 공정함을 증명하지는 못합니다.</translation>
    </message>
    <message>
        <source>These {cards} cards are unusual: a fair deal strays this far less than 1 time in 100. That does happen, so see whether it lasts before blaming the card server.</source>
        <translation>이 {cards}장은 이례적입니다. 공정하게 나눌 때 이만큼 벗어나는 일은 100번에 1번 미만입니다. 그래도 일어날 수 있으니 카드 서버를 탓하기 전에 계속되는지 지켜보세요.</translation>
    </message>
    <message>
        <source>{name}: {move} was against your index, and right for these cards.</source>
        <translation>{name} 님: {move}, 내 인덱스와 다르지만 이 카드에는 맞는 선택입니다.</translation>
    </message>
    <message>
        <source>By the chart, {move} cost {cost} chips on average.</source>
        <translation>전략표 기준으로 {move}의 손해는 평균 {cost}칩입니다.</translation>
    </message>
    <message>
        <source>{move} cost {cost} chips on average.</source>
        <translation>{move}의 손해는 평균 {cost}칩입니다.</translation>
    </message>
    <message>
        <source>{name}: by the chart, {move} cost {cost} chips.</source>
        <translation>{name} 님: 전략표 기준 {move} 선택으로 {cost}칩 손해입니다.</translation>
    </message>
    <message>
        <source>Every decision was right.</source>
        <translation>모든 결정이 옳았습니다.</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>실수가 없습니다.</translation>
    </message>
    <message>
        <source>Off the chart, and right for these cards: {moves}.</source>
        <translation>전략표와 다르지만 이 카드에는 맞는 선택: {moves}.</translation>
    </message>
    <message>
        <source>A close call: {moves}.</source>
        <translation>근소한 차이: {moves}.</translation>
    </message>
    <message>
        <source>{mistakes}, costing {cost} chips on average.</source>
        <translation>{mistakes}, 평균 {cost}칩 손해입니다.</translation>
    </message>
    <message>
        <source>(Moves against a hint: {count}.)</source>
        <translation>(힌트와 다른 선택: {count}회.)</translation>
    </message>
    <message>
        <source>{move} instead of {best} ×{times} · cost {cost}</source>
        <translation>{best} 대신 {move} ×{times} · 손해 {cost}</translation>
    </message>
    <message>
        <source>Too early to say: it takes {least} cards. Cards so far: {cards}.</source>
        <translation>판단하기엔 이릅니다. {least}장이 필요하며 지금까지 {cards}장입니다.</translation>
    </message>
    <message>
        <source>Grade me by my count</source>
        <translation>내 카운트로 채점</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>탭하여 변경</translation>
    </message>
    <message>
        <source>Your ramp and its risk</source>
        <translation>베팅 단계와 위험</translation>
    </message>
    <message>
        <source>Rounding the true count</source>
        <translation>트루 카운트 어림 방식</translation>
    </message>
    <message>
        <source>The coach then grades your bets by your ramp, and your plays by your indices.</source>
        <translation>켜면 코치가 베팅은 램프로, 플레이는 인덱스로 채점합니다.</translation>
    </message>
    <message>
        <source>Counter&apos;s settings</source>
        <translation>카운팅 설정</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Twenty hands, by this table&apos;s own chart. Hands that you miss, and close ones, come back; those that you know fade away. No chips are at stake.</source>
        <translation>이 테이블의 전략표로 스무 핸드를 풉니다. 틀렸거나 아슬아슬한 핸드는 다시 나오고, 아는 핸드는 뜸해집니다. 칩은 걸지 않습니다.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>한 장</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>두 장</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>한 덱</translation>
    </message>
    <message>
        <source>Ten discard trays of this table. Judge how many decks are left, then divide the running count by that: +4 with 2 decks left is +2. Round the way that you do at the table.</source>
        <translation>이 테이블의 트레이 열 개입니다. 남은 덱을 가늠한 뒤 러닝 카운트를 그 수로 나누세요. +4에 2덱이 남으면 +2입니다. 끝수는 테이블에서처럼 처리하세요.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>끝수 처리</translation>
    </message>
    <message>
        <source>Fifteen running counts: pick the bet that your ramp makes at this table.</source>
        <translation>열다섯 개의 러닝 카운트마다 이 테이블의 내 램프에 맞는 베팅을 고르세요.</translation>
    </message>
    <message>
        <source>Fifteen counts: pick the bet that your ramp makes at this table. First the true count is given, then the decks left, and then only the discard tray.</source>
        <translation>열다섯 개의 카운트마다 이 테이블의 내 램프에 맞는 베팅을 고르세요. 처음에는 트루 카운트, 다음에는 남은 덱, 마지막에는 트레이만 보여 줍니다.</translation>
    </message>
    <message>
        <source>Twenty hands from the indices that you learn at this table, each at its index or one below. Those that you miss, here or at the table, come back.</source>
        <translation>이 테이블에서 익히는 인덱스의 핸드 스무 개를 인덱스 또는 그보다 1 낮은 카운트로 묻습니다. 여기서나 테이블에서 틀린 것은 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>카운팅 방식</translation>
    </message>
    <message>
        <source>Time for a deck</source>
        <translation>한 덱 시간</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>한 번에</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Practise this next</source>
        <translation>다음에 연습할 것</translation>
    </message>
    <message>
        <source>Do it again, and your trend will appear here.</source>
        <translation>한 번 더 하면 여기에 추이가 나타납니다.</translation>
    </message>
    <message>
        <source>Back up or restore</source>
        <translation>백업 또는 복원</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>For every page</source>
        <translation>모든 화면에 적용</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>How fast the cards move</source>
        <translation>카드가 움직이는 속도</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Cards, chips and results</source>
        <translation>카드, 칩, 결과</translation>
    </message>
    <message>
        <source>The best move, and why</source>
        <translation>최선의 수와 그 이유</translation>
    </message>
    <message>
        <source>Which cards are still to come</source>
        <translation>아직 나오지 않은 카드</translation>
    </message>
    <message>
        <source>Help at the table</source>
        <translation>테이블 도움말</translation>
    </message>
    <message>
        <source>Next-card odds</source>
        <translation>다음 카드 확률</translation>
    </message>
    <message>
        <source>What the house keeps on average</source>
        <translation>하우스가 평균적으로 가져가는 몫</translation>
    </message>
    <message>
        <source>Advantage before betting</source>
        <translation>베팅 전 카지노의 이점</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Every card is the same</source>
        <translation>항상 같은 카드</translation>
    </message>
    <message>
        <source>Count at the table</source>
        <translation>테이블에 카운트 표시</translation>
    </message>
    <message>
        <source>Card server</source>
        <translation>카드 서버</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>파일에서 복원…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>저장된 게임</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>프로토콜</translation>
    </message>
    <message>
        <source>The built-in dealer needs no network. Another server deals from the next round, with a new shoe.</source>
        <translation>내장 딜러는 네트워크가 필요 없습니다. 다른 서버는 다음 라운드부터 새 슈로 카드를 나눕니다.</translation>
    </message>
    <message>
        <source>Use the built-in dealer</source>
        <translation>내장 딜러 사용</translation>
    </message>
    <message>
        <source>Use this server</source>
        <translation>이 서버 사용</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>지금 백업</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>추이</translation>
    </message>
    <message>
        <source>Fair dealer?</source>
        <translation>딜러 공정성</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>최근 24시간</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>최근 30일</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>모든 테이블</translation>
    </message>
    <message>
        <source>Your chips and your accuracy over time will appear here, with how much was luck.</source>
        <translation>보유 칩과 정확도의 추이, 그리고 운이 차지한 몫이 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>The cards dealt will appear here, beside what a fair deal would give.</source>
        <translation>나온 카드가 공정한 배분의 기대치와 나란히 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Your ramp, scaled to each table&apos;s minimum bet. The higher the SCORE, the better the game.</source>
        <translation>내 램프를 각 테이블의 최소 베팅에 맞춘 결과입니다. SCORE가 높을수록 좋은 게임입니다.</translation>
    </message>
    <message>
        <source>Compare tables</source>
        <translation>테이블 비교</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Export or erase</source>
        <translation>내보내기 및 삭제</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Reset statistics or delete a player</source>
        <translation>통계 초기화 또는 플레이어 삭제</translation>
    </message>
    <message>
        <source>Play a round, and each player&apos;s wins, losses and profit will appear here.</source>
        <translation>한 라운드를 마치면 플레이어별 승패와 수익이 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Skill or luck?</source>
        <translation>실력일까, 운일까?</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Bars: cards dealt to anyone. Lines: what a fair deal would give.</source>
        <translation>막대: 모두에게 나온 카드. 선: 공정한 배분의 기대치.</translation>
    </message>
    <message>
        <source>No mistakes so far. Any that you make will appear here on the chart, with what they cost.</source>
        <translation>아직 실수가 없습니다. 실수하면 손해와 함께 전략표에 표시됩니다.</translation>
    </message>
    <message>
        <source>How often you went wrong. The redder, the costlier.</source>
        <translation>실수한 횟수입니다. 붉을수록 손실이 큽니다.</translation>
    </message>
    <message>
        <source>Costliest habits: tap to drill</source>
        <translation>손실이 큰 습관: 탭해서 연습</translation>
    </message>
    <message>
        <source>Is the dealer fair?</source>
        <translation>딜러는 공정한가요?</translation>
    </message>
    <message>
        <source>Tap the table to skip</source>
        <translation>테이블을 누르면 건너뜁니다</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Decline for all</source>
        <translation>모두 거절</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>다음 핸드</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>시상대로</translation>
    </message>
    <message>
        <source>Watch another</source>
        <translation>한 판 더 보기</translation>
    </message>
    <message>
        <source>Skip lesson</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>매치 시작</translation>
    </message>
    <message>
        <source>Change bet</source>
        <translation>베팅 바꾸기</translation>
    </message>
    <message>
        <source>Change bets</source>
        <translation>베팅 바꾸기</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>셔플</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>별 확인하기</translation>
    </message>
    <message>
        <source>{names} can play on. A new night for {newcomers} would end this one as the chips stand.</source>
        <translation>{names} 님은 계속할 수 있습니다. {newcomers} 님의 새 밤을 시작하면 이번 밤은 지금 가진 칩으로 끝납니다.</translation>
    </message>
    <message>
        <source>Start a new night</source>
        <translation>새 밤 시작하기</translation>
    </message>
    <message>
        <source>A game night is under way</source>
        <translation>게임의 밤이 진행 중입니다</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>다음 라운드</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>딜러 속도</translation>
    </message>
    <message>
        <source>Put a clock on each answer</source>
        <translation>답마다 시간을 잽니다</translation>
    </message>
    <message>
        <source>The dealer is waiting.</source>
        <translation>딜러가 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Continue with the built-in dealer</source>
        <translation>내장 딜러로 계속</translation>
    </message>
    <message>
        <source>New shoe</source>
        <translation>새 슈</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>다음 카드</translation>
    </message>
    <message>
        <source>Counts do not apply: every card is the same.</source>
        <translation>모든 카드가 같아 카운트가 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Card odds</source>
        <translation>카드 확률</translation>
    </message>
    <message>
        <source>Bust if you hit</source>
        <translation>히트 시 버스트</translation>
    </message>
    <message>
        <source>Add {amount}</source>
        <translation>{amount} 추가</translation>
    </message>
    <message>
        <source>The rules in plain words</source>
        <translation>쉬운 말로 보는 규칙</translation>
    </message>
    <message>
        <source>Bet {amount}</source>
        <translation>베팅 {amount}</translation>
    </message>
    <message>
        <source>{amount} is the largest bet at this table.</source>
        <translation>이 테이블의 최대 베팅은 {amount}입니다.</translation>
    </message>
    <message>
        <source>Tap to type</source>
        <translation>눌러서 입력</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Lock my bet</source>
        <translation>베팅 확정</translation>
    </message>
    <message>
        <source>Play money, with no accounts and no tracking. Free software under the MIT licence.</source>
        <translation>가상의 칩만 쓰며, 계정도 추적도 없습니다. MIT 라이선스의 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>The French and Korean translations are model-written.</source>
        <translation>프랑스어와 한국어 번역은 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
    <message>
        <source>Working out the edge… {share}</source>
        <translation>엣지 계산 중… {share}</translation>
    </message>
    <message>
        <source>Average profit on a bet of 100</source>
        <translation>100칩 베팅의 평균 수익</translation>
    </message>
    <message>
        <source>hitting</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>스탠드</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>splitting</source>
        <translation>스플릿</translation>
    </message>
    <message>
        <source>surrendering</source>
        <translation>서렌더</translation>
    </message>
    <message>
        <source>insuring</source>
        <translation>인슈어런스</translation>
    </message>
    <message>
        <source>declining</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>{best} wins {first} chips on average, {other} {second}.</source>
        <translation>{best} 시 평균 {first}칩, {other} 시 {second}칩을 땁니다.</translation>
    </message>
    <message>
        <source>{best} wins {first} chips on average; {other} loses {second}.</source>
        <translation>{best} 시 평균 {first}칩을 따고, {other} 시 {second}칩을 잃습니다.</translation>
    </message>
    <message>
        <source>{best} loses {first} chips on average, {other} {second}.</source>
        <translation>{best} 시 평균 {first}칩, {other} 시 {second}칩을 잃습니다.</translation>
    </message>
    <message>
        <source>These cards overrule the chart ({move}).</source>
        <translation>지금 카드로는 전략표({move})와 다릅니다.</translation>
    </message>
    <message>
        <source>Dealer blackjack: {chance}.</source>
        <translation>딜러 블랙잭: {chance}.</translation>
    </message>
    <message>
        <source>Dealer busts: {chance}.</source>
        <translation>딜러 버스트: {chance}.</translation>
    </message>
    <message>
        <source>Values are for the whole round, a dealer blackjack included.</source>
        <translation>딜러 블랙잭을 포함한 라운드 전체의 값입니다.</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>하우스 엣지 {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>플레이어 엣지 {share}</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>하드</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>소프트</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>페어</translation>
    </message>
    <message>
        <source>{hands} · one card short of a Charlie</source>
        <translation>{hands} · 찰리까지 한 장</translation>
    </message>
    <message>
        <source>{hands} · two cards short of a Charlie</source>
        <translation>{hands} · 찰리까지 두 장</translation>
    </message>
    <message>
        <source>{hand} (one card short)</source>
        <translation>{hand} (찰리까지 한 장)</translation>
    </message>
    <message>
        <source>{hand} (two cards short)</source>
        <translation>{hand} (찰리까지 두 장)</translation>
    </message>
    <message>
        <source>Hard {hand} against {up}</source>
        <translation>하드 {hand} 대 {up}</translation>
    </message>
    <message>
        <source>Soft {hand} against {up}</source>
        <translation>소프트 {hand} 대 {up}</translation>
    </message>
    <message>
        <source>Pair {hand} against {up}</source>
        <translation>페어 {hand} 대 {up}</translation>
    </message>
    <message>
        <source>H</source>
        <comment>hit, in a chart</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>S</source>
        <comment>stand, in a chart</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <comment>double, in a chart</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>split, in a chart</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>R</source>
        <comment>surrender, in a chart</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>How the dealer ends if you stand</source>
        <translation>스탠드할 때 딜러의 결과</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>핸드</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>현재 슈</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF로 저장</translation>
    </message>
    <message>
        <source>Win per 100 rounds</source>
        <translation>100라운드당 수익</translation>
    </message>
    <message>
        <source>Swing per 100</source>
        <translation>100라운드당 변동폭</translation>
    </message>
    <message>
        <source>N0, in rounds</source>
        <translation>N0 (라운드)</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>파산 위험</translation>
    </message>
    <message>
        <source>Deck estimate</source>
        <translation>덱 추정</translation>
    </message>
    <message>
        <source>Exam ended early</source>
        <translation>시험 중단</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>아직 불합격</translation>
    </message>
    <message>
        <source>Exam passed</source>
        <translation>시험 합격</translation>
    </message>
    <message>
        <source>{count}: your ramp stays in this shoe.</source>
        <translation>{count}: 램프대로면 이 슈에 남습니다.</translation>
    </message>
    <message>
        <source>{count}: your ramp leaves for a new shoe.</source>
        <translation>{count}: 램프대로면 새 슈로 옮깁니다.</translation>
    </message>
    <message>
        <source>No cost</source>
        <translation>손해 없음</translation>
    </message>
    <message>
        <source>Other plays</source>
        <translation>그 밖의 플레이</translation>
    </message>
    <message>
        <source>An old exam of one shoe</source>
        <translation>슈 하나로 치른 예전 시험</translation>
    </message>
    <message>
        <source>Passed, but you would lose</source>
        <translation>합격, 하지만 손해 예상</translation>
    </message>
    <message>
        <source>Passed, but you may lose</source>
        <translation>합격, 하지만 손해 가능</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>출제되지 않음</translation>
    </message>
    <message>
        <source>Played perfectly: {amount} chips an hour, risk of ruin {risk}.</source>
        <translation>완벽한 플레이: 시간당 {amount}칩, 파산 위험 {risk}.</translation>
    </message>
    <message>
        <source>As you play it: {amount} chips an hour, risk of ruin {risk}.</source>
        <translation>내 플레이: 시간당 {amount}칩, 파산 위험 {risk}.</translation>
    </message>
    <message>
        <source>Even perfect play does not win with this plan at this table.</source>
        <translation>이 테이블에서 이 계획으로는 완벽하게 플레이해도 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>At {rounds} rounds an hour, with a bankroll of {bankroll}.</source>
        <translation>시간당 {rounds}라운드, 뱅크롤 {bankroll} 기준입니다.</translation>
    </message>
    <message>
        <source>Too little was asked to price your own game.</source>
        <translation>출제된 문제가 적어 내 플레이의 가치는 계산할 수 없습니다.</translation>
    </message>
    <message>
        <source>In the long run your own figure is likely to be from {low} to {high}.</source>
        <translation>장기적으로 내 수치는 {low}에서 {high} 사이일 가능성이 높습니다.</translation>
    </message>
    <message>
        <source>The low end allows for slips that one exam may not show.</source>
        <translation>낮은 쪽 수치는 시험 한 번으로는 드러나지 않을 수 있는 실수를 감안한 것입니다.</translation>
    </message>
    <message>
        <source>The cards were reordered to ask everything; the figures allow for it.</source>
        <translation>모든 항목을 묻기 위해 카드 순서를 바꾸었으며, 수치는 이를 감안한 것입니다.</translation>
    </message>
    <message>
        <source>It fits the count that you had.</source>
        <translation>내가 센 카운트에는 맞습니다.</translation>
    </message>
    <message>
        <source>It fits your estimate of the decks.</source>
        <translation>내 덱 추정에는 맞습니다.</translation>
    </message>
    <message>
        <source>You said {said} decks; there were {actual}.</source>
        <translation>{said}덱이라고 했지만 {actual}덱이었습니다.</translation>
    </message>
    <message>
        <source>You said {said}; it was {actual}. It went astray between cards {first} and {last}.</source>
        <translation>답은 {said}, 실제는 {actual}입니다. {first}~{last}번째 카드 사이에서 어긋났습니다.</translation>
    </message>
    <message>
        <source>{hand}: {best}, not {move}.</source>
        <translation>{hand}: {move} 대신 {best}.</translation>
    </message>
    <message>
        <source>One bet is often wrong</source>
        <translation>한 베팅을 자주 틀림</translation>
    </message>
    <message>
        <source>Needs {share}</source>
        <translation>{share} 필요</translation>
    </message>
    <message>
        <source>{amount} an hour, more risk</source>
        <translation>시간당 {amount}, 위험 증가</translation>
    </message>
    <message>
        <source>No cost this time</source>
        <translation>이번에는 손해 없음</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>시간당 {amount}</translation>
    </message>
    <message>
        <source>{risk} in {hours}</source>
        <translation>{hours} 동안 {risk}</translation>
    </message>
    <message>
        <source>{number} h</source>
        <translation>{number}시간</translation>
    </message>
    <message>
        <source>Never leave</source>
        <translation>떠나지 않기</translation>
    </message>
    <message>
        <source>Leave at {count}</source>
        <translation>{count}에서 떠나기</translation>
    </message>
    <message numerus="yes">
        <source>With %n other player(s).</source>
        <translation>
            <numerusform>다른 플레이어 %n명과 함께합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table.</source>
        <translation>혼자 플레이합니다.</translation>
    </message>
    <message>
        <source>{system} is priced with no ace side count.</source>
        <translation>{system}: 에이스 사이드 카운트 없이 계산한 값입니다.</translation>
    </message>
    <message>
        <source>Bet at a count of {count}</source>
        <translation>카운트 {count}의 베팅</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>뱅크롤</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>시간당 라운드</translation>
    </message>
    <message>
        <source>Trip, in hours</source>
        <translation>플레이 기간 (시간)</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>다른 플레이어</translation>
    </message>
    <message>
        <source>Largest spread</source>
        <translation>최대 스프레드</translation>
    </message>
    <message>
        <source>Accepted risk, in %</source>
        <translation>감수할 위험 (%)</translation>
    </message>
    <message>
        <source>An estimate for perfect play. Most players lose.</source>
        <translation>완벽한 플레이를 가정한 추정치입니다. 대부분의 플레이어는 잃습니다.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, with its fraction dropped.</source>
        <translation>러닝 카운트를 남은 덱 수로 나누어 소수점 아래를 버린 값입니다.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, to the nearest whole number.</source>
        <translation>러닝 카운트를 남은 덱 수로 나누어 반올림한 값입니다.</translation>
    </message>
    <message>
        <source>Key count</source>
        <translation>키 카운트</translation>
    </message>
    <message>
        <source>The running count from which you have the edge.</source>
        <translation>이 러닝 카운트부터 내가 유리합니다.</translation>
    </message>
    <message>
        <source>You move to a fresh shoe, which costs {rounds} rounds with no bet.</source>
        <translation>새 슈로 옮깁니다. 그동안 {rounds}라운드는 베팅하지 못합니다.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>베팅 램프</translation>
    </message>
    <message>
        <source>Your bet at each count. At 0 you sit out, if somebody else plays.</source>
        <translation>카운트별 베팅액입니다. 다른 플레이어가 있으면 0으로 쉴 수 있습니다.</translation>
    </message>
    <message>
        <source>The counts at which you leave basic strategy.</source>
        <translation>기본 전략과 다르게 플레이하는 카운트입니다.</translation>
    </message>
    <message>
        <source>Two hands of 150: the risk of one of 200, with more to win. Tap a bar to set it.</source>
        <translation>150씩 두 핸드: 위험은 200 한 핸드와 같고 수익은 더 큽니다. 막대를 눌러 설정하세요.</translation>
    </message>
    <message>
        <source>The running count for each deck not yet seen, rounded down.</source>
        <translation>러닝 카운트를 남은 덱 수로 나누어 내림한 값입니다.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>우위</translation>
    </message>
    <message>
        <source>The share of your bet that you win, on average, at that count.</source>
        <translation>그 카운트에서 베팅액 대비 평균적으로 따는 비율입니다.</translation>
    </message>
    <message>
        <source>The average in chips, with rounds sat out. ± is the simulation&apos;s error.</source>
        <translation>쉰 라운드를 포함한 평균 칩 수입니다. ±는 시뮬레이션 오차입니다.</translation>
    </message>
    <message>
        <source>Two times in three, your result is this close to the average.</source>
        <translation>세 번 중 두 번은 결과가 평균에서 이 범위 안에 듭니다.</translation>
    </message>
    <message>
        <source>After so many rounds, five players in six are ahead.</source>
        <translation>이만큼 플레이하면 여섯 명 중 다섯 명이 이익을 봅니다.</translation>
    </message>
    <message>
        <source>The win per 100 rounds with 10,000 chips, bet for the fastest growth.</source>
        <translation>칩 10,000개를 가장 빨리 불리도록 베팅할 때의 100라운드당 수익입니다.</translation>
    </message>
    <message>
        <source>All the chips that you can afford to lose.</source>
        <translation>잃어도 감당할 수 있는 칩 전부입니다.</translation>
    </message>
    <message>
        <source>The chance of ever losing the bankroll and, under it, within one trip.</source>
        <translation>언젠가 뱅크롤을 모두 잃을 확률이며, 그 아래는 플레이 기간 안의 확률입니다.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>스프레드</translation>
    </message>
    <message>
        <source>Your largest bet divided by your smallest.</source>
        <translation>가장 큰 베팅을 가장 작은 베팅으로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>인덱스</translation>
    </message>
    <message>
        <source>The fan</source>
        <translation>부채꼴 그래프</translation>
    </message>
    <message>
        <source>Half of players are in the bright band, and 9 in 10 in the wide one.</source>
        <translation>플레이어의 절반은 밝은 띠에, 10명 중 9명은 넓은 띠에 듭니다.</translation>
    </message>
    <message>
        <source>All the cards</source>
        <translation>모든 카드</translation>
    </message>
    <message>
        <source>A dot marks a move that the cards left change.</source>
        <translation>점은 남은 카드 때문에 달라지는 선택입니다.</translation>
    </message>
    <message>
        <source>Long hands</source>
        <translation>긴 핸드</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>PDF 열기</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>라운드 {number}</translation>
    </message>
    <message>
        <source>(With a hint.)</source>
        <translation>(힌트를 보고 선택했습니다.)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>코치</translation>
    </message>
    <message>
        <source>Graded by</source>
        <translation>채점 기준</translation>
    </message>
    <message>
        <source>Every decision is graded for your statistics, whether or not the coach speaks. The chart can be learned by heart; exact play also counts the cards gone. A change applies from the next round.</source>
        <translation>코치가 말하지 않아도 모든 결정은 통계를 위해 채점됩니다. 전략표는 외울 수 있고, 최적 플레이는 나간 카드까지 반영합니다. 새 기준은 다음 라운드부터 적용됩니다.</translation>
    </message>
    <message>
        <source>“My count” grades your bets by your ramp, and your plays by your indices.</source>
        <translation>‘내 카운트’는 베팅을 램프로, 플레이를 인덱스로 채점합니다.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>모든 라운드</translation>
    </message>
    <message>
        <source>With mistakes</source>
        <translation>실수한 라운드</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Finished rounds will appear here, ready to replay.</source>
        <translation>끝난 라운드가 여기에 나타나며 다시 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>다음 실수</translation>
    </message>
    <message>
        <source>That was the last card</source>
        <translation>마지막 카드였습니다</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>아직</translation>
    </message>
    <message>
        <source>Today&apos;s ten</source>
        <translation>오늘의 열 문제</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>See the scores</source>
        <translation>점수 보기</translation>
    </message>
    <message>
        <source>Right: {best}.</source>
        <translation>정답: {best}.</translation>
    </message>
    <message>
        <source>{best}, not {move}. That costs {cost}.</source>
        <translation>{move} 대신 {best}. {cost} 손해입니다.</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>점수: {score}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}년 {month}</translation>
    </message>
    <message>
        <source>Days played: {count}</source>
        <translation>플레이한 날: {count}일</translation>
    </message>
    <message>
        <source>Go over the answers</source>
        <translation>답 다시 보기</translation>
    </message>
    <message>
        <source>Carry on, {name}</source>
        <translation>{name} 님, 이어서 하기</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>{name} 님, 시작하기</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>완벽해요!</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>훌륭해요</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>잘했어요</translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>늘고 있어요</translation>
    </message>
    <message>
        <source>Tricky hands today</source>
        <translation>어려운 문제였어요</translation>
    </message>
    <message>
        <source>{verdict} · {right} of {hands} right</source>
        <translation>{verdict} · {hands}문제 중 {right}개 정답</translation>
    </message>
    <message>
        <source>Keep counting</source>
        <translation>계속 세세요</translation>
    </message>
    <message>
        <source>Count {count}</source>
        <translation>카운트 {count}</translation>
    </message>
    <message>
        <source>Tap to show</source>
        <translation>탭해서 보기</translation>
    </message>
    <message>
        <source>{best}, not {move}.</source>
        <translation>{move} 대신 {best}.</translation>
    </message>
    <message>
        <source>Only the cards left made that a mistake. What does the chart say?</source>
        <translation>남은 카드 때문에 실수가 된 선택입니다. 전략표는 뭐라고 할까요?</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>가장 좋은 선택은 무엇일까요?</translation>
    </message>
    <message>
        <source>Right! And this hand?</source>
        <translation>정답입니다! 이 핸드는요?</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>러닝 카운트</translation>
    </message>
    <message>
        <source>Played cards pile up in a tray, so the room above them shows the decks left. Divide the running count by that to get the true count. The higher it is, the better the shoe is for you.</source>
        <translation>쓴 카드는 트레이에 쌓이므로, 그 위의 빈 곳이 남은 덱 수입니다. 러닝 카운트를 그 수로 나누면 트루 카운트입니다. 높을수록 슈가 유리합니다.</translation>
    </message>
    <message>
        <source>What is the count?</source>
        <translation>카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>Tens and aces left in the shoe, the cards still to be dealt, help you. To follow them, start at {start} after the shuffle, and add the tag of each card that you see, as shown below.</source>
        <translation>아직 나누지 않은 카드, 곧 슈에 10점 카드와 에이스가 많이 남으면 유리합니다. 셔플 뒤 {start}에서 시작해, 카드가 보일 때마다 아래에 나온 태그를 더하세요.</translation>
    </message>
    <message>
        <source>Card by card: {sum}.</source>
        <translation>한 장씩 더하면 {sum}.</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>트루 카운트</translation>
    </message>
    <message>
        <source>The running count is +4, with 2 decks left. What is the true count?</source>
        <translation>러닝 카운트는 +4이고 2덱이 남았습니다. 트루 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>4 divided by 2 is 2. The drills make all this a habit.</source>
        <translation>4를 2로 나누면 2입니다. 연습으로 몸에 익혀 보세요.</translation>
    </message>
    <message>
        <source>These tags do not add up to 0, so the count itself allows for the cards played, and there is nothing to divide. Your edge begins at the key count, which the bet planner gives.</source>
        <translation>이 태그는 합이 0이 아니어서 카운트에 이미 나온 카드 수가 반영되므로 나눌 필요가 없습니다. 베팅 플래너가 알려 주는 키 카운트부터 유리해집니다.</translation>
    </message>
    <message>
        <source>After these cards, the shoe is shuffled. What is the count then?</source>
        <translation>이 카드들이 나온 뒤 슈를 셔플했습니다. 이제 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>The answer is: {answer}.</source>
        <translation>정답: {answer}.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>정답입니다.</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>남은 덱: {decks}.</translation>
    </message>
    <message>
        <source>Not {answer}.</source>
        <translation>오답: {answer}.</translation>
    </message>
    <message>
        <source>The full tray holds one deck. How much of it is still to be dealt?</source>
        <translation>트레이가 가득 차면 한 덱입니다. 아직 얼마나 남았을까요?</translation>
    </message>
    <message>
        <source>The full tray holds all {decks} decks. How many are still in the shoe?</source>
        <translation>트레이가 가득 차면 {decks}덱입니다. 슈에는 몇 덱이 남았을까요?</translation>
    </message>
    <message>
        <source>The running count is {count}. What is the true count?</source>
        <translation>러닝 카운트는 {count}입니다. 트루 카운트는 얼마일까요?</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>하이로우</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>Red 7</source>
        <translation>레드 7</translation>
    </message>
    <message>
        <source>Hi-Opt II</source>
        <translation>하이옵트 II</translation>
    </message>
    <message>
        <source>Omega II</source>
        <translation>오메가 II</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>젠</translation>
    </message>
    <message>
        <source>Halves</source>
        <translation>하브스</translation>
    </message>
    <message>
        <source>Own tags</source>
        <translation>내 태그</translation>
    </message>
    <message>
        <source>True {count}</source>
        <translation>트루 {count}</translation>
    </message>
    <message>
        <source>Start at 0. Divide by the decks left, and bet and play by that true count.</source>
        <translation>0에서 시작합니다. 남은 덱 수로 나눈 트루 카운트에 따라 베팅하고 플레이합니다.</translation>
    </message>
    <message numerus="yes">
        <source>With %n deck(s), start at {count}. Bet and play by the running count.</source>
        <translation>
            <numerusform>%n덱이면 {count}에서 시작합니다. 러닝 카운트에 따라 베팅하고 플레이합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>These tags are backwards: a high count is bad for you. Swap + and −.</source>
        <translation>태그가 반대입니다. 카운트가 높을수록 불리하니 +와 −를 바꾸세요.</translation>
    </message>
    <message>
        <source>This count drifts down, so a good shoe looks like a fresh one. It will win little.</source>
        <translation>이 카운트는 점점 내려가서 좋은 슈와 새 슈가 구별되지 않습니다. 수익이 적습니다.</translation>
    </message>
    <message>
        <source>Give ten tags, from the ace to the ten, not {found}.</source>
        <translation>에이스부터 10까지 태그 열 개를 입력하세요. 지금은 {found}개입니다.</translation>
    </message>
    <message>
        <source>“{found}” is not a tag. Give whole numbers or halves, from −{most} to +{most}.</source>
        <translation>“{found}”은(는) 태그가 아닙니다. −{most}부터 +{most}까지 0.5 단위로 입력하세요.</translation>
    </message>
    <message>
        <source>Tags that are all the same count nothing.</source>
        <translation>태그가 모두 같으면 아무것도 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Hard hands</source>
        <translation>하드 핸드</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>소프트 핸드</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>내 실수</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number}초</translation>
    </message>
    <message>
        <source>{part} of {total}</source>
        <translation>{part} / {total}</translation>
    </message>
    <message>
        <source>The usual target: a deck in {time}, with no error.</source>
        <translation>일반적인 목표: 실수 없이 {time}에 한 덱.</translation>
    </message>
    <message>
        <source>Your best: {time}.</source>
        <translation>최고 기록: {time}.</translation>
    </message>
    <message>
        <source>No best time yet</source>
        <translation>아직 최고 기록 없음</translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <translation>최고 기록: {time}</translation>
    </message>
    <message>
        <source>A close call: {best} is a shade better.</source>
        <translation>근소한 차이입니다. {best} 쪽이 아주 조금 낫습니다.</translation>
    </message>
    <message>
        <source>It does not count for or against you.</source>
        <translation>점수에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>For most hands with this total, the chart says {move}.</source>
        <translation>이 합계의 대부분의 핸드에서 전략표의 선택은 {move}입니다.</translation>
    </message>
    <message>
        <source>Off the chart, and right for these cards.</source>
        <translation>전략표와 다르지만 이 카드에는 맞는 선택입니다.</translation>
    </message>
    <message>
        <source>{score} right</source>
        <translation>{score} 정답</translation>
    </message>
    <message>
        <source>Off by {error}</source>
        <translation>오차 {error}</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>정답, {time}</translation>
    </message>
    <message>
        <source>The count is:</source>
        <translation>카운트:</translation>
    </message>
    <message>
        <source>Cards counted: {number}.</source>
        <translation>센 카드: {number}장.</translation>
    </message>
    <message>
        <source>At worst you were off by {error}. Slow down until you make no error.</source>
        <translation>가장 큰 오차는 {error}입니다. 틀리지 않을 때까지 속도를 늦추세요.</translation>
    </message>
    <message>
        <source>You never lost the count.</source>
        <translation>카운트를 한 번도 놓치지 않았습니다.</translation>
    </message>
    <message>
        <source>You said {guess}; the count was {count}.</source>
        <translation>입력한 답은 {guess}, 실제 카운트는 {count}입니다.</translation>
    </message>
    <message>
        <source>No one card explains that, so there was more than one slip.</source>
        <translation>카드 한 장으로는 설명되지 않으니 여러 번 틀린 것입니다.</translation>
    </message>
    <message>
        <source>A slip on any one of the marked cards would explain it.</source>
        <translation>표시된 카드 중 한 장만 잘못 세어도 이렇게 됩니다.</translation>
    </message>
    <message>
        <source>The count starts at {count}.</source>
        <translation>카운트는 {count}에서 시작합니다.</translation>
    </message>
    <message>
        <source>{card}: {tag}. The count is {count}.</source>
        <translation>{card}: {tag}. 카운트는 {count}입니다.</translation>
    </message>
    <message>
        <source>Missing this card would give your answer.</source>
        <translation>이 카드를 놓치면 입력한 답이 나옵니다.</translation>
    </message>
    <message>
        <source>Counting this card the wrong way would give your answer.</source>
        <translation>이 카드의 부호를 반대로 세면 입력한 답이 나옵니다.</translation>
    </message>
    <message>
        <source>Decks in the full tray</source>
        <translation>전체 덱 수</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>남은 덱</translation>
    </message>
    <message>
        <source>A close call: a tray is hard to judge that finely. It is not counted.</source>
        <translation>아슬아슬합니다. 트레이를 그만큼 정확히 가늠하기는 어려우므로 점수에 넣지 않습니다.</translation>
    </message>
    <message>
        <source>Every bet was your ramp&apos;s.</source>
        <translation>모든 베팅이 램프와 일치했습니다.</translation>
    </message>
    <message>
        <source>The bets that you missed:</source>
        <translation>틀린 베팅:</translation>
    </message>
    <message>
        <source>{move} is right too, but your index says {best}.</source>
        <translation>{move}도 맞지만, 내 인덱스로는 {best}입니다.</translation>
    </message>
    <message>
        <source>No mistakes. These hands will come up less often.</source>
        <translation>실수가 없습니다. 이 핸드들은 이제 덜 나옵니다.</translation>
    </message>
    <message>
        <source>These will come back soon:</source>
        <translation>곧 다시 나올 핸드:</translation>
    </message>
    <message>
        <source>Your time: {time}.</source>
        <translation>걸린 시간: {time}.</translation>
    </message>
    <message>
        <source>You said {guess}, after {time}; the count was {count}. Slow down until you make no error.</source>
        <translation>{time} 만에 낸 답은 {guess}, 정답은 {count}입니다. 실수가 없을 때까지 속도를 늦추세요.</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>개인 최고 기록입니다!</translation>
    </message>
    <message>
        <source>Mixed hands</source>
        <translation>섞어서 연습</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>시간 재기</translation>
    </message>
    <message>
        <source>A whole shoe</source>
        <translation>슈 전체</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Trays judged right: {judged}. Counts converted right: {converted}.</source>
        <translation>맞힌 트레이: {judged}. 맞힌 환산: {converted}.</translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation>내 점수</translation>
    </message>
    <message>
        <source>How far off you were</source>
        <translation>내 오차</translation>
    </message>
    <message>
        <source>Your times with no error</source>
        <translation>실수 없는 기록</translation>
    </message>
    <message>
        <source>Drills: {count}</source>
        <translation>연습 {count}회</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답하기</translation>
    </message>
    <message>
        <source>A discard tray, {share} full</source>
        <translation>디스카드 트레이, {share} 참</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>외 {count}명</translation>
    </message>
    <message>
        <source>Use “{name}”</source>
        <translation>“{name}” 사용하기</translation>
    </message>
    <message>
        <source>A name has no spaces.</source>
        <translation>이름에는 공백을 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Rename anyway</source>
        <translation>그래도 바꾸기</translation>
    </message>
    <message>
        <source>Give up a seat?</source>
        <translation>자리를 내놓을까요?</translation>
    </message>
    <message>
        <source>{name} will join the others.</source>
        <translation>{name} 님이 함께 앉습니다.</translation>
    </message>
    <message>
        <source>It pays 2 to 1 if the dealer has a blackjack.</source>
        <translation>딜러가 블랙잭이면 2 대 1로 지급됩니다.</translation>
    </message>
    <message>
        <source>Show the reason</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <translation>액션 비교</translation>
    </message>
    <message>
        <source>No side bet won</source>
        <translation>이긴 사이드 베팅 없음</translation>
    </message>
    <message>
        <source>Last round before the shuffle</source>
        <translation>카드를 섞기 전 마지막 라운드</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>Insured</source>
        <translation>보험</translation>
    </message>
    <message>
        <source>Insurance wins {amount}</source>
        <translation>인슈어런스 {amount}</translation>
    </message>
    <message>
        <source>Insurance wins</source>
        <translation>보험 성공</translation>
    </message>
    <message>
        <source>Insurance lost</source>
        <translation>인슈어런스 잃음</translation>
    </message>
    <message>
        <source>One card from Charlie</source>
        <translation>찰리까지 한 장</translation>
    </message>
    <message>
        <source>1 to Charlie</source>
        <translation>찰리까지 1장</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>반환</translation>
    </message>
    <message>
        <source>You sat this one out</source>
        <translation>이번 라운드는 쉬었습니다</translation>
    </message>
    <message>
        <source>Even with a {chance} chance of a dealer blackjack, playing on beats giving up half.</source>
        <translation>딜러 블랙잭 확률이 {chance}여도 절반을 포기하는 것보다 계속하는 편이 낫습니다.</translation>
    </message>
    <message>
        <source>One more card makes you the favourite, so put twice as much on it.</source>
        <translation>한 장만 더 받아도 유리하니 두 배로 거세요.</translation>
    </message>
    <message>
        <source>Give up this hand and keep half your bet. Playing {total} here would lose more, on average.</source>
        <translation>이 핸드를 포기하고 베팅의 절반을 지키세요. {total}에서 계속하면 평균적으로 더 많이 잃습니다.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one hand of {total}.</source>
        <translation>{card}부터 시작하는 두 핸드가 {total} 하나보다 더 법니다.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one hand of {total}.</source>
        <translation>{card}부터 시작하는 두 핸드가 {total} 하나보다 덜 잃습니다.</translation>
    </message>
    <message>
        <source>No card can bust you, and any card makes a Charlie.</source>
        <translation>어떤 카드를 받아도 버스트 없이 찰리가 됩니다.</translation>
    </message>
    <message>
        <source>One more card makes a Charlie {chance} of the time.</source>
        <translation>한 장 더 받으면 {chance} 확률로 찰리가 됩니다.</translation>
    </message>
    <message>
        <source>No card can take this hand over 21.</source>
        <translation>어떤 카드를 받아도 이 핸드는 21을 넘지 않습니다.</translation>
    </message>
    <message>
        <source>As it is, {total} wins {chance} of the time, and no card can bust you.</source>
        <translation>지금 {total}의 승률은 {chance}이고, 어떤 카드로도 버스트하지 않습니다.</translation>
    </message>
    <message>
        <source>As it is, {total} wins {chance} of the time, so a card is worth the risk.</source>
        <translation>지금 {total}의 승률은 {chance}이므로 한 장 더 받을 만합니다.</translation>
    </message>
    <message>
        <source>{total} already wins {chance} of the time.</source>
        <translation>{total}의 승률은 이미 {chance}입니다.</translation>
    </message>
    <message>
        <source>The dealer busts {chance} of the time. Leave that risk to the dealer.</source>
        <translation>딜러는 {chance} 확률로 버스트합니다. 위험은 딜러에게 맡기세요.</translation>
    </message>
    <message>
        <source>Another card would bust you {chance} of the time.</source>
        <translation>한 장 더 받으면 {chance} 확률로 버스트입니다.</translation>
    </message>
    <message>
        <source>Another card would not improve your chances.</source>
        <translation>한 장 더 받아도 유리해지지 않습니다.</translation>
    </message>
    <message>
        <source>Keep those chips for playing this hand.</source>
        <translation>그 칩은 이 핸드를 위해 남겨 두세요.</translation>
    </message>
    <message>
        <source>Insurance needs a dealer blackjack 1 time in 3. The chance is {chance}.</source>
        <translation>인슈어런스는 딜러 블랙잭이 3번에 1번은 나와야 합니다. 지금 확률은 {chance}입니다.</translation>
    </message>
    <message>
        <source>Blackjack!</source>
        <translation>블랙잭!</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>All square</source>
        <translation>본전</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>{amount} 획득</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>{amount} 잃음</translation>
    </message>
    <message>
        <source>You win the hand</source>
        <translation>이번 판 승리</translation>
    </message>
    <message>
        <source>Dealer wins</source>
        <translation>딜러 승리</translation>
    </message>
    <message>
        <source>Five-card Charlie!</source>
        <translation>5장 찰리!</translation>
    </message>
    <message>
        <source>Six-card Charlie!</source>
        <translation>6장 찰리!</translation>
    </message>
    <message>
        <source>Seven-card Charlie!</source>
        <translation>7장 찰리!</translation>
    </message>
    <message>
        <source>{name} wins the hand</source>
        <translation>이번 판은 {name} 승리</translation>
    </message>
    <message>
        <source>{names} win the hand</source>
        <translation>이번 판은 {names} 승리</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} 승리</translation>
    </message>
    <message>
        <source>{names} win</source>
        <translation>{names} 승리</translation>
    </message>
    <message>
        <source>Side bets {amount}</source>
        <translation>사이드 베팅 {amount}</translation>
    </message>
    <message>
        <source>{count} cards without busting win at once</source>
        <translation>버스트 없이 {count}장이면 바로 이깁니다</translation>
    </message>
    <message>
        <source>No hand was left for the dealer to beat</source>
        <translation>딜러가 상대할 핸드가 남지 않았습니다</translation>
    </message>
    <message>
        <source>Against the dealer&apos;s {total}: {won} won, {lost} lost</source>
        <translation>딜러 {total} 상대로 {won}승 {lost}패</translation>
    </message>
    <message>
        <source>The dealer busts with {total}: every hand still standing wins</source>
        <translation>딜러가 {total}에서 버스트: 남은 핸드 모두 승리</translation>
    </message>
    <message>
        <source>Only a blackjack beats the dealer&apos;s 21</source>
        <translation>딜러의 21은 블랙잭만 이깁니다</translation>
    </message>
    <message>
        <source>Only 21 beats the dealer</source>
        <translation>21만 딜러를 이깁니다</translation>
    </message>
    <message>
        <source>It takes {total} or more to beat the dealer</source>
        <translation>딜러를 이기려면 {total} 이상</translation>
    </message>
    <message>
        <source>Dealer blackjack</source>
        <translation>딜러 블랙잭</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>딜러 버스트</translation>
    </message>
    <message>
        <source>Dealer has {total}</source>
        <translation>딜러 {total}</translation>
    </message>
    <message>
        <source>House {profit}</source>
        <translation>하우스 {profit}</translation>
    </message>
    <message>
        <source>House breaks even</source>
        <translation>하우스 본전</translation>
    </message>
    <message>
        <source>The dealer has a blackjack, and insurance pays 2 to 1</source>
        <translation>딜러 블랙잭, 인슈어런스는 2 대 1 지급</translation>
    </message>
    <message>
        <source>Blackjack takes only the original bet: doubles and splits are returned</source>
        <translation>블랙잭은 최초 베팅만 가져갑니다. 더블과 스플릿은 돌려받습니다</translation>
    </message>
    <message>
        <source>An early surrender keeps half the bet, even against a blackjack</source>
        <translation>얼리 서렌더는 블랙잭이 나와도 베팅의 절반을 지킵니다</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack takes the whole bet, even after a surrender</source>
        <translation>서렌더했어도 딜러의 블랙잭이 베팅 전부를 가져갑니다</translation>
    </message>
    <message>
        <source>Only the dealer&apos;s blackjack beats a Charlie</source>
        <translation>찰리를 이기는 것은 딜러의 블랙잭뿐입니다</translation>
    </message>
    <message>
        <source>Blackjack against blackjack</source>
        <translation>블랙잭 대 블랙잭</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other hand</source>
        <translation>딜러의 블랙잭은 다른 모든 핸드를 이깁니다</translation>
    </message>
    <message>
        <source>Pays {ratio}</source>
        <translation>{ratio} 지급</translation>
    </message>
    <message>
        <source>{mine} is over 21</source>
        <translation>합계 {mine}, 21 초과</translation>
    </message>
    <message>
        <source>You keep half your bet</source>
        <translation>베팅의 절반을 돌려받습니다</translation>
    </message>
    <message>
        <source>The dealer busts with {theirs}</source>
        <translation>딜러가 {theirs}에서 버스트</translation>
    </message>
    <message>
        <source>{mine} beats {theirs}</source>
        <translation>{mine} 대 {theirs}, 이겼습니다</translation>
    </message>
    <message>
        <source>{mine} each: you keep your bet</source>
        <translation>둘 다 {mine}: 베팅을 돌려받습니다</translation>
    </message>
    <message>
        <source>The dealer stops on {theirs}: already ahead</source>
        <translation>딜러가 {theirs}에서 멈춤: 이미 앞섭니다</translation>
    </message>
    <message>
        <source>The dealer&apos;s {theirs} beats {mine}</source>
        <translation>{mine} 대 {theirs}, 딜러가 높습니다</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} 님 차례</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>마지막 라운드</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>plays first</source>
        <translation>먼저 플레이</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>선</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>선두</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>획득</translation>
    </message>
    <message>
        <source>Badges: {share}</source>
        <translation>배지: {share}</translation>
    </message>
    <message>
        <source>{name} has earned {count} badges! They are in Your record.</source>
        <translation>{name} 님이 배지 {count}개를 얻었습니다! 내 기록에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>A badge for {name}: {badges}!</source>
        <translation>{name} 님의 새 배지: {badges}!</translation>
    </message>
    <message>
        <source>Badges for {name}: {badges}!</source>
        <translation>{name} 님의 새 배지: {badges}!</translation>
    </message>
    <message>
        <source>Count a deck in {goal} seconds, with no error.</source>
        <translation>한 덱을 {goal}초 안에 실수 없이 세세요.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>침착한 손</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>정석대로</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>무결점</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>냉정한 판단</translation>
    </message>
    <message>
        <source>Soft touch</source>
        <translation>부드러운 손길</translation>
    </message>
    <message>
        <source>Double or nothing</source>
        <translation>더블의 달인</translation>
    </message>
    <message>
        <source>Parting ways</source>
        <translation>각자의 길</translation>
    </message>
    <message>
        <source>Wise retreat</source>
        <translation>현명한 후퇴</translation>
    </message>
    <message>
        <source>No sale</source>
        <translation>사양합니다</translation>
    </message>
    <message>
        <source>Make {goal} right decisions in a row at a table, with no hint.</source>
        <translation>테이블에서 힌트 없이 {goal}번 연속 올바르게 결정하세요.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>첫 승리</translation>
    </message>
    <message>
        <source>Win a hand.</source>
        <translation>한 판을 이기세요.</translation>
    </message>
    <message>
        <source>A natural</source>
        <translation>첫 블랙잭</translation>
    </message>
    <message>
        <source>Be dealt a blackjack: an ace and a ten-value card.</source>
        <translation>블랙잭(에이스와 10점 카드)을 받으세요.</translation>
    </message>
    <message>
        <source>Hello, Charlie</source>
        <translation>안녕, 찰리</translation>
    </message>
    <message>
        <source>Win with a Charlie, as at the Party table.</source>
        <translation>파티 테이블 등에서 찰리로 이기세요.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>첫 발자국</translation>
    </message>
    <message>
        <source>Earn a star at a venue of the career.</source>
        <translation>커리어의 한 무대에서 별을 받으세요.</translation>
    </message>
    <message>
        <source>Play a hard 12 to 16 right {goal} times in a row, with no hint.</source>
        <translation>하드 12~16을 힌트 없이 {goal}번 연속 올바르게 플레이하세요.</translation>
    </message>
    <message>
        <source>Play a soft hand right {goal} times in a row, with no hint.</source>
        <translation>소프트 핸드를 힌트 없이 {goal}번 연속 올바르게 플레이하세요.</translation>
    </message>
    <message>
        <source>Double rightly {goal} times in a row, missing none, with no hint.</source>
        <translation>힌트 없이, 놓치지 않고 {goal}번 연속 올바르게 더블하세요.</translation>
    </message>
    <message>
        <source>Play a pair right {goal} times in a row, with no hint.</source>
        <translation>페어를 힌트 없이 {goal}번 연속 올바르게 플레이하세요.</translation>
    </message>
    <message>
        <source>Surrender rightly {goal} times in a row, missing none, with no hint.</source>
        <translation>힌트 없이, 놓치지 않고 {goal}번 연속 올바르게 서렌더하세요.</translation>
    </message>
    <message>
        <source>Answer the offer of insurance right {goal} times in a row, with no hint.</source>
        <translation>인슈어런스 제안에 힌트 없이 {goal}번 연속 올바르게 답하세요.</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>만점</translation>
    </message>
    <message>
        <source>Get all {goal} hands of a strategy drill right.</source>
        <translation>전략 연습의 {goal}개 핸드를 모두 맞히세요.</translation>
    </message>
    <message>
        <source>Hard as nails</source>
        <translation>하드 마스터</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s hard hands in the drills.</source>
        <translation>연습에서 한 테이블의 하드 핸드를 모두 익히세요.</translation>
    </message>
    <message>
        <source>Ace up the sleeve</source>
        <translation>비장의 에이스</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s soft hands in the drills.</source>
        <translation>연습에서 한 테이블의 소프트 핸드를 모두 익히세요.</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>환상의 짝</translation>
    </message>
    <message>
        <source>Learn all of a table&apos;s pairs in the drills.</source>
        <translation>연습에서 한 테이블의 페어를 모두 익히세요.</translation>
    </message>
    <message>
        <source>Off by heart</source>
        <translation>완벽 암기</translation>
    </message>
    <message>
        <source>Learn a table&apos;s whole chart in the drills.</source>
        <translation>연습에서 한 테이블의 전략표 전체를 익히세요.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <translation>정확한 카운트</translation>
    </message>
    <message>
        <source>Count a deck with no error in the running count drill.</source>
        <translation>러닝 카운트 연습에서 한 덱을 실수 없이 세세요.</translation>
    </message>
    <message>
        <source>Quick eye</source>
        <translation>빠른 눈</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>번개</translation>
    </message>
    <message>
        <source>Second level</source>
        <translation>레벨 2</translation>
    </message>
    <message>
        <source>Count a deck with no error in Hi-Opt II, Omega II, Zen or Halves.</source>
        <translation>하이옵트 II, 오메가 II, 젠, 하브스 중 하나로 한 덱을 실수 없이 세세요.</translation>
    </message>
    <message>
        <source>True believer</source>
        <translation>트루 카운터</translation>
    </message>
    <message>
        <source>Get all {goal} answers of a true count drill right.</source>
        <translation>트루 카운트 연습의 {goal}개 문제를 모두 맞히세요.</translation>
    </message>
    <message>
        <source>Perfect ten</source>
        <translation>퍼펙트 텐</translation>
    </message>
    <message>
        <source>Get all of Today&apos;s ten right, on any day.</source>
        <translation>어느 날이든 오늘의 열 문제를 모두 맞히세요.</translation>
    </message>
    <message>
        <source>Top of the podium</source>
        <translation>시상대 정상</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>게임의 밤에서 우승하세요.</translation>
    </message>
    <message>
        <source>Ten close hands at the Casino rules, the same for everyone. You start with 100, and each answer takes off what it costs.</source>
        <translation>카지노 규칙의 까다로운 핸드 열 개, 모두에게 같은 문제입니다. 100점에서 시작해 답의 손해만큼 깎입니다.</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>Hand of the night</source>
        <translation>오늘 밤의 패</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>최고의 역전</translation>
    </message>
    <message>
        <source>Sharpest play</source>
        <translation>가장 정확한 플레이</translation>
    </message>
    <message>
        <source>Most hands won</source>
        <translation>최다 승리</translation>
    </message>
    <message>
        <source>The coach is counting…</source>
        <translation>코치가 집계하는 중…</translation>
    </message>
    <message>
        <source>{names} · down to {low}, then won {amount}</source>
        <translation>{names} · {low}까지 내려갔다가 {amount} 획득</translation>
    </message>
    <message numerus="yes">
        <source>%n winning hand(s)</source>
        <translation>
            <numerusform>%n번 승리</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} · every move right</source>
        <translation>{names} · 모든 선택이 정답</translation>
    </message>
    <message>
        <source>{names} · {right} of {moves} moves right</source>
        <translation>{names} · {moves}번 중 {right}번 정답</translation>
    </message>
    <message>
        <source>{name} hit a side bet, and won {amount}</source>
        <translation>{name}: 사이드 베팅 적중으로 {amount} 획득</translation>
    </message>
    <message>
        <source>{name} split {card}–{card}, and won {amount}</source>
        <translation>{name}: {card}–{card} 스플릿으로 {amount} 획득</translation>
    </message>
    <message>
        <source>{name} doubled to {total}, and won {amount}</source>
        <translation>{name}: 더블로 {total}, {amount} 획득</translation>
    </message>
    <message>
        <source>{name} had a blackjack, and won {amount}</source>
        <translation>{name}: 블랙잭으로 {amount} 획득</translation>
    </message>
    <message>
        <source>{name} won {amount} with {total}</source>
        <translation>{name}: 합계 {total}, {amount} 획득</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>플레이어 {count}명</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>{rounds}라운드 중 {number}</translation>
    </message>
    <message>
        <source>Bets are now {least} to {most}.</source>
        <translation>이제 베팅은 {least}~{most}입니다.</translation>
    </message>
    <message>
        <source>A lifeline brings {names} up to {least}.</source>
        <translation>{names}: 구제 칩으로 {least}까지 채워 드립니다.</translation>
    </message>
    <message>
        <source>Ahead at the deal: {names}, with {chips}</source>
        <translation>딜 시작 시 선두: {names}, {chips}</translation>
    </message>
    <message>
        <source>#{rank}</source>
        <translation>{rank}위</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>게임의 밤이 끝났습니다</translation>
    </message>
    <message>
        <source>{name}&apos;s night</source>
        <translation>{name} 님의 밤</translation>
    </message>
    <message>
        <source>{names} wins the night</source>
        <translation>{names} 님 우승</translation>
    </message>
    <message>
        <source>{names} share the night</source>
        <translation>{names} 공동 우승</translation>
    </message>
    <message>
        <source>Nights won</source>
        <translation>우승 횟수</translation>
    </message>
    <message>
        <source>Each game night will be kept here, with its winner.</source>
        <translation>게임의 밤과 우승자가 여기에 기록됩니다.</translation>
    </message>
    <message>
        <source>Start a game night</source>
        <translation>게임의 밤 시작</translation>
    </message>
    <message>
        <source>Past nights</source>
        <translation>지난 밤들</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>다시 대결</translation>
    </message>
    <message>
        <source>And the night goes to…</source>
        <translation>오늘의 우승자는…</translation>
    </message>
    <message>
        <source>{table}, modified</source>
        <translation>{table} (변경됨)</translation>
    </message>
    <message>
        <source>{move}, otherwise {fallback}</source>
        <translation>{move}, 안 되면 {fallback}</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>기본 전략</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>인슈어런스 없음</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>더블 없음</translation>
    </message>
    <message>
        <source>Double on 9, 10 or 11 only</source>
        <translation>9, 10, 11에서만 더블</translation>
    </message>
    <message>
        <source>Double on 10 or 11 only</source>
        <translation>10, 11에서만 더블</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>스플릿 후 더블 불가</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>서렌더 없음</translation>
    </message>
    <message>
        <source>Late surrender: not against a blackjack</source>
        <translation>레이트 서렌더: 블랙잭에는 불가</translation>
    </message>
    <message>
        <source>Early surrender: even against a blackjack</source>
        <translation>얼리 서렌더: 블랙잭에도 가능</translation>
    </message>
    <message>
        <source>Early surrender, but none against an ace</source>
        <translation>얼리 서렌더, 에이스에는 불가</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>스플릿 없음</translation>
    </message>
    <message>
        <source>Split to {count} hands at most</source>
        <translation>최대 {count}핸드까지 스플릿</translation>
    </message>
    <message>
        <source>Split the same rank only: K-K, not K-Q</source>
        <translation>같은 랭크만 스플릿: K-K 가능, K-Q 불가</translation>
    </message>
    <message>
        <source>Aces may be split again</source>
        <translation>에이스 재스플릿 가능</translation>
    </message>
    <message>
        <source>Split aces may be hit</source>
        <translation>스플릿한 에이스에 히트 가능</translation>
    </message>
    <message>
        <source>Split aces may not be doubled</source>
        <translation>스플릿한 에이스는 더블 불가</translation>
    </message>
    <message>
        <source>No peek: the dealer does not check for blackjack</source>
        <translation>노 피크: 딜러가 블랙잭을 확인하지 않음</translation>
    </message>
    <message>
        <source>No hole card: the dealer&apos;s second card comes last</source>
        <translation>홀 카드 없음: 딜러의 둘째 카드는 마지막에</translation>
    </message>
    <message>
        <source>A dealer blackjack takes original bets only</source>
        <translation>딜러 블랙잭은 처음 베팅만 가져감</translation>
    </message>
    <message>
        <source>Charlie: {count} cards without busting win</source>
        <translation>찰리: 버스트 없이 {count}장이면 승리</translation>
    </message>
    <message>
        <source>Side bets: Perfect Pairs and 21+3</source>
        <translation>사이드 베팅: 퍼펙트 페어, 21+3</translation>
    </message>
    <message>
        <source>Penetration: the share dealt before a shuffle</source>
        <translation>페네트레이션: 셔플 전까지 쓰는 비율</translation>
    </message>
    <message>
        <source>Penetration: a shuffle before every round</source>
        <translation>페네트레이션: 라운드마다 셔플</translation>
    </message>
    <message>
        <source>your edge {share}</source>
        <translation>내 엣지 {share}</translation>
    </message>
    <message>
        <source>house edge {share}</source>
        <translation>하우스 엣지 {share}</translation>
    </message>
    <message>
        <source>The average share of each bet, with the best play</source>
        <translation>최선의 플레이 시 베팅액 대비 평균 비율</translation>
    </message>
    <message>
        <source>Your hand is on the left, the dealer&apos;s card on top.</source>
        <translation>왼쪽은 내 핸드, 위쪽은 딜러의 카드입니다.</translation>
    </message>
    <message>
        <source>For hands of {fewer} and {more} cards. Play any other total as usual.</source>
        <translation>카드가 {fewer}장, {more}장인 핸드의 표입니다. 그 밖의 합계는 평소대로 플레이하세요.</translation>
    </message>
    <message>
        <source>Backing up your games, and bringing them up to date…</source>
        <translation>게임 기록을 백업하고 업데이트하는 중…</translation>
    </message>
    <message>
        <source>Working out the indices… {share}</source>
        <translation>인덱스 계산 중… {share}</translation>
    </message>
    <message>
        <source>You learn no indices at this table. Choose some on the Indices page.</source>
        <translation>이 테이블에서 익히는 인덱스가 없습니다. 인덱스 페이지에서 고르세요.</translation>
    </message>
    <message>
        <source>What is your move at this count?</source>
        <translation>이 카운트에서는 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Learning {count} gives {share} of what they all gain.</source>
        <translation>{count}개를 익히면 전체 이득의 {share}를 얻습니다.</translation>
    </message>
    <message>
        <source>Your own choice</source>
        <translation>직접 선택</translation>
    </message>
    <message>
        <source>You learn no index here: follow the chart.</source>
        <translation>여기에는 익힐 인덱스가 없습니다. 표를 따르세요.</translation>
    </message>
    <message>
        <source>Your book</source>
        <translation>내 책</translation>
    </message>
    <message>
        <source>{gain} in 100 rounds</source>
        <translation>100라운드에 {gain}</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>Illustrious 18</source>
        <translation>일러스트리어스 18</translation>
    </message>
    <message>
        <source>Illustrious 18 + Fab 4</source>
        <translation>일러스트리어스 18 + 팹 4</translation>
    </message>
    <message>
        <source>Every play</source>
        <translation>모든 인덱스</translation>
    </message>
    <message>
        <source>No index plays</source>
        <translation>인덱스 없음</translation>
    </message>
    <message>
        <source>The most valuable</source>
        <translation>가치가 큰 순서</translation>
    </message>
    <message>
        <source>The best for flat bets</source>
        <translation>고정 베팅에 좋은 순서</translation>
    </message>
    <message>
        <source>{move} at {index} or more; below that, {other}.</source>
        <translation>{index} 이상이면 {move}, 그 미만이면 {other}.</translation>
    </message>
    <message>
        <source>When “{move}” is not offered: {play}</source>
        <translation>“{move}” 불가 시: {play}</translation>
    </message>
    <message>
        <source>Never take insurance.</source>
        <translation>인슈어런스는 들지 마세요.</translation>
    </message>
    <message>
        <source>Take insurance at {index} or more.</source>
        <translation>{index} 이상이면 인슈어런스를 드세요.</translation>
    </message>
    <message>
        <source>{sign}: stand at a running count of +4 or more. {other}: hit below 0.</source>
        <translation>{sign}: 러닝 카운트 +4 이상이면 스탠드. {other}: 0 미만이면 히트.</translation>
    </message>
    <message>
        <source>{sign}: stand at a true count of +4 or more. {other}: hit below 0.</source>
        <translation>{sign}: 트루 카운트 +4 이상이면 스탠드. {other}: 0 미만이면 히트.</translation>
    </message>
    <message>
        <source>A small letter is for when the first move is not offered.</source>
        <translation>소문자는 첫 번째 선택을 할 수 없을 때 적용됩니다.</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>인덱스 플레이</translation>
    </message>
    <message>
        <source>Choose your indices</source>
        <translation>인덱스 고르기</translation>
    </message>
    <message>
        <source>Indices to learn</source>
        <translation>익힐 인덱스 수</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Never split tens</source>
        <translation>10은 스플릿 안 함</translation>
    </message>
    <message>
        <source>How good is this system?</source>
        <translation>이 방식은 얼마나 좋을까?</translation>
    </message>
    <message>
        <source>Show on the chart</source>
        <translation>표에서 보기</translation>
    </message>
    <message>
        <source>An index is the count at which the best move changes. Tick those that you learn, or tap one to use your book&apos;s. The gains are in chips, with a bet ramp.</source>
        <translation>인덱스는 최선의 선택이 바뀌는 카운트입니다. 익힐 것을 체크하고, 책의 값을 쓰려면 항목을 누르세요. 이득은 베팅 램프를 쓸 때의 칩 수입니다.</translation>
    </message>
    <message>
        <source>Your index</source>
        <translation>내 인덱스</translation>
    </message>
    <message>
        <source>The two moves are worth the same at a count of {count}. Knowing it gains {gain} chips in 100 rounds with a ramp from the minimum bet, and {flat} without.</source>
        <translation>카운트 {count}에서 두 선택의 가치가 같습니다. 알아 두면 100라운드에 최소 베팅부터 시작하는 램프로는 {gain}칩, 램프 없이는 {flat}칩을 더 얻습니다.</translation>
    </message>
    <message>
        <source>Learn this play</source>
        <translation>이 인덱스 익히기</translation>
    </message>
    <message>
        <source>Put back {index}</source>
        <translation>원래 값 {index} 복원</translation>
    </message>
    <message>
        <source>Learn the top {count}</source>
        <translation>상위 {count}개 익히기</translation>
    </message>
    <message>
        <source>How well the count tells when to raise the bet, and when to insure. 1 is perfect.</source>
        <translation>카운트가 베팅을 올릴 때와 인슈어런스를 들 때를 얼마나 잘 알려 주는지 나타냅니다. 1이면 완벽합니다.</translation>
    </message>
    <message>
        <source>What your edge gains when one such card leaves a full shoe.</source>
        <translation>가득 찬 슈에서 해당 카드 한 장이 빠질 때 내 우위가 변하는 정도입니다.</translation>
    </message>
    <message>
        <source>Betting correlation · insurance correlation</source>
        <translation>베팅 상관계수 · 인슈어런스 상관계수</translation>
    </message>
    <message>
        <source>Hi-Opt II and Omega II are shown with no ace side count.</source>
        <translation>하이옵트 II와 오메가 II는 에이스 사이드 카운트 없이 계산한 값입니다.</translation>
    </message>
    <message>
        <source>Effects of removal</source>
        <translation>카드 제거 효과</translation>
    </message>
    <message>
        <source>After {hours}, 9 players in 10 have from {least} to {most} chips.</source>
        <translation>{hours} 후 10명 중 9명은 칩이 {least}~{most}개입니다.</translation>
    </message>
    <message>
        <source>Bankroll and trip</source>
        <translation>뱅크롤과 기간</translation>
    </message>
    <message>
        <source>Trip card</source>
        <translation>여행용 요약표</translation>
    </message>
    <message>
        <source>Where your bankroll may go</source>
        <translation>뱅크롤의 예상 범위</translation>
    </message>
    <message>
        <source>Your bet at each count</source>
        <translation>카운트별 베팅</translation>
    </message>
    <message>
        <source>Leaving for a fresh shoe</source>
        <translation>새 슈로 옮기기</translation>
    </message>
    <message>
        <source>Drag, or tap to type</source>
        <translation>끌거나 눌러서 입력</translation>
    </message>
    <message>
        <source>Half, and 9 in 10</source>
        <translation>절반, 10명 중 9명</translation>
    </message>
    <message>
        <source>Use this ramp</source>
        <translation>이 램프 사용</translation>
    </message>
    <message>
        <source>Playing every round</source>
        <translation>모든 라운드 플레이</translation>
    </message>
    <message>
        <source>Sitting out low counts</source>
        <translation>낮은 카운트에서 쉬기</translation>
    </message>
    <message>
        <source>Best ramp for me</source>
        <translation>나에게 맞는 램프</translation>
    </message>
    <message>
        <source>Practise this ramp</source>
        <translation>이 램프 연습</translation>
    </message>
    <message>
        <source>“Best ramp for me” keeps to this spread and this risk of ruin.</source>
        <translation>“나에게 맞는 램프”는 이 스프레드와 파산 위험을 지킵니다.</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>떠나기</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>카운트</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>빈도</translation>
    </message>
    <message>
        <source>{count}: {move} on {hand} against {up} from {index}.</source>
        <translation>{count}: {up} 상대 {hand}에서는 {index}부터 {move}.</translation>
    </message>
    <message>
        <source>{count}: {move} on {hand} against {up} below {index}.</source>
        <translation>{count}: {up} 상대 {hand}에서는 {index} 미만이면 {move}.</translation>
    </message>
    <message>
        <source>{count}: take insurance from {index}.</source>
        <translation>{count}: {index}부터 인슈어런스를 듭니다.</translation>
    </message>
    <message>
        <source>{count}: take insurance only from {index}.</source>
        <translation>{count}: {index}부터만 인슈어런스를 듭니다.</translation>
    </message>
    <message>
        <source>{count}: play on with {hand} against {up}. The index for surrender is {index}.</source>
        <translation>{count}: {up} 상대 {hand}에서는 계속합니다. 서렌더 인덱스는 {index}입니다.</translation>
    </message>
    <message>
        <source>{count}: your ramp sits the round out.</source>
        <translation>{count}: 램프대로면 이번 라운드는 쉽니다.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}, and {bet} is about the same risk.</source>
        <translation>{count}: 램프의 베팅은 {due}이며, {bet}도 위험이 비슷합니다.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}.</source>
        <translation>{count}: 램프의 베팅은 {due}입니다.</translation>
    </message>
    <message>
        <source>{count}: your ramp bets {due}, not {bet}.</source>
        <translation>{count}: 램프의 베팅은 {bet} 대신 {due}입니다.</translation>
    </message>
    <message>
        <source>A close call: a fair estimate of the decks left explains it.</source>
        <translation>근소한 차이입니다. 남은 덱 추정의 허용 오차로 설명됩니다.</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>소프트 {total}</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>an 8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>a {value}</source>
        <translation>{value}</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>내림</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>버림</translation>
    </message>
    <message>
        <source>Round off</source>
        <translation>반올림</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Tap a round to replay it</source>
        <translation>라운드를 누르면 다시 봅니다</translation>
    </message>
    <message>
        <source>None. Well counted!</source>
        <translation>없습니다. 잘 셌어요!</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Replay the exam</source>
        <translation>시험 다시 보기</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>새 시험</translation>
    </message>
    <message>
        <source>Bets; a white line is your ramp&apos;s</source>
        <translation>베팅 (흰 선은 램프의 베팅)</translation>
    </message>
    <message>
        <source>Start at {count}</source>
        <translation>{count}에서 시작</translation>
    </message>
    <message>
        <source>Go on from {count}</source>
        <translation>{count}부터 계속</translation>
    </message>
    <message>
        <source>Count every card as it is shown. Now and then you will be asked for the count.</source>
        <translation>카드가 보일 때마다 세세요. 가끔 카운트를 묻습니다.</translation>
    </message>
    <message>
        <source>Turn the next card</source>
        <translation>다음 카드 넘기기</translation>
    </message>
    <message>
        <source>Next marked card</source>
        <translation>다음 표시 카드</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>한 장씩 보기</translation>
    </message>
    <message>
        <source>A trend will show here after some more play.</source>
        <translation>조금 더 플레이하면 여기에 추세가 표시됩니다.</translation>
    </message>
    <message>
        <source>Total {amount}</source>
        <translation>합계 {amount}</translation>
    </message>
    <message>
        <source>{amount} each</source>
        <translation>각 {amount}</translation>
    </message>
    <message>
        <source>The exam</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Time up</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>불합격</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>정답률</translation>
    </message>
    <message>
        <source>The old exam of one shoe, which no longer counts</source>
        <translation>슈 하나로 치른 예전 시험: 이제 인정되지 않음</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace: {late} of {timed} answers late</source>
        <translation>딜러 속도: 답 {timed}개 중 {late}개 지연</translation>
    </message>
    <message>
        <source>Mr Fox</source>
        <translation>여우 씨</translation>
    </message>
    <message>
        <source>Ms Hare</source>
        <translation>토끼 씨</translation>
    </message>
    <message>
        <source>Ms Tortoise</source>
        <translation>거북 씨</translation>
    </message>
    <message>
        <source>Dr Owl</source>
        <translation>부엉 박사</translation>
    </message>
    <message>
        <source>Mr Bear</source>
        <translation>곰 씨</translation>
    </message>
    <message>
        <source>Ms Magpie</source>
        <translation>까치 씨</translation>
    </message>
    <message>
        <source>Mr Otter</source>
        <translation>수달 씨</translation>
    </message>
    <message>
        <source>Bets the least, until the last round.</source>
        <translation>마지막 라운드 전까지는 최소만 걸어요.</translation>
    </message>
    <message>
        <source>Bets a tenth of his chips.</source>
        <translation>가진 칩의 10분의 1을 걸어요.</translation>
    </message>
    <message>
        <source>Always bets the most.</source>
        <translation>언제나 최대로 걸어요.</translation>
    </message>
    <message>
        <source>Bets on a whim, and on every side bet.</source>
        <translation>기분 내키는 대로 걸고, 사이드 베팅도 다 해요.</translation>
    </message>
    <message>
        <source>Counts the cards, and bets by the count.</source>
        <translation>카드를 세고, 카운트에 따라 걸어요.</translation>
    </message>
    <message>
        <source>Lies low, then bets to win.</source>
        <translation>조용히 있다가 이기려고 걸어요.</translation>
    </message>
    <message>
        <source>Bets big after a win, small after a loss.</source>
        <translation>이기면 크게, 지면 작게 걸어요.</translation>
    </message>
    <message>
        <source>Slow and steady…</source>
        <translation>천천히, 꾸준히…</translation>
    </message>
    <message>
        <source>Out of my shell at last!</source>
        <translation>이제 등딱지 밖으로!</translation>
    </message>
    <message>
        <source>Did I pass someone?</source>
        <translation>내가 누굴 앞질렀나?</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>기다린 보람이 있네.</translation>
    </message>
    <message>
        <source>Back in my shell.</source>
        <translation>등딱지에 숨어야지.</translation>
    </message>
    <message>
        <source>My, you are quick!</source>
        <translation>어머, 빠르기도 해라!</translation>
    </message>
    <message>
        <source>Is there any honey?</source>
        <translation>꿀은 어디 있지?</translation>
    </message>
    <message>
        <source>One more, then a nap.</source>
        <translation>한 판만 더 하고 낮잠!</translation>
    </message>
    <message>
        <source>Make way for the bear!</source>
        <translation>곰 나가신다!</translation>
    </message>
    <message>
        <source>Sweet as honey!</source>
        <translation>꿀맛이야!</translation>
    </message>
    <message>
        <source>Ouch. Bees.</source>
        <translation>아야, 벌에 쏘였네.</translation>
    </message>
    <message>
        <source>That earns a bear hug!</source>
        <translation>꼭 안아 주고 싶네!</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>나 잡아 봐라!</translation>
    </message>
    <message>
        <source>Race you to the finish!</source>
        <translation>결승선까지 달리기!</translation>
    </message>
    <message>
        <source>First! Time for a nap.</source>
        <translation>1등! 한숨 자 볼까.</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>껑충!</translation>
    </message>
    <message>
        <source>Tripped on my ears!</source>
        <translation>귀에 걸려 넘어졌네!</translation>
    </message>
    <message>
        <source>Hey, wait for me!</source>
        <translation>같이 가!</translation>
    </message>
    <message>
        <source>Ooh, shiny chips!</source>
        <translation>와, 반짝이는 칩!</translation>
    </message>
    <message>
        <source>Eeny, meeny, miny…</source>
        <translation>어느 것을 고를까요…</translation>
    </message>
    <message>
        <source>The shiniest nest!</source>
        <translation>내 둥지가 제일 반짝여!</translation>
    </message>
    <message>
        <source>Mine, all mine!</source>
        <translation>다 내 거야!</translation>
    </message>
    <message>
        <source>My treasures!</source>
        <translation>내 보물들!</translation>
    </message>
    <message>
        <source>Ooh, dazzling!</source>
        <translation>와, 눈부셔!</translation>
    </message>
    <message>
        <source>I see every card.</source>
        <translation>카드는 다 보고 있지.</translation>
    </message>
    <message>
        <source>The night is mine.</source>
        <translation>밤은 나의 시간이지.</translation>
    </message>
    <message>
        <source>As I calculated.</source>
        <translation>계산한 대로군.</translation>
    </message>
    <message>
        <source>What a hoot!</source>
        <translation>부엉, 신난다!</translation>
    </message>
    <message>
        <source>Most improbable.</source>
        <translation>이럴 리가 없는데.</translation>
    </message>
    <message>
        <source>Very wise.</source>
        <translation>아주 현명하군.</translation>
    </message>
    <message>
        <source>Don&apos;t mind me.</source>
        <translation>난 신경 쓰지 마.</translation>
    </message>
    <message>
        <source>Now for my plan.</source>
        <translation>이제 작전 개시.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>다 작전대로야.</translation>
    </message>
    <message>
        <source>Cunning, no?</source>
        <translation>영리하지?</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>일부러 그런 거야.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>한 방 먹었네!</translation>
    </message>
    <message>
        <source>Let&apos;s dive in!</source>
        <translation>풍덩, 시작하자!</translation>
    </message>
    <message>
        <source>One last splash!</source>
        <translation>마지막 다이빙!</translation>
    </message>
    <message>
        <source>Riding the wave!</source>
        <translation>파도를 탔다!</translation>
    </message>
    <message>
        <source>What a catch!</source>
        <translation>월척이다!</translation>
    </message>
    <message>
        <source>Glub, glub…</source>
        <translation>꼬르륵…</translation>
    </message>
    <message>
        <source>You made a splash!</source>
        <translation>물보라가 대단한걸!</translation>
    </message>
    <message>
        <source>Show your bets!</source>
        <translation>베팅 공개!</translation>
    </message>
    <message>
        <source>You are level with {name}.</source>
        <translation>{name}하고 동점입니다.</translation>
    </message>
    <message>
        <source>You lead {name} by {gap}.</source>
        <translation>{name}보다 {gap} 앞서 있습니다.</translation>
    </message>
    <message>
        <source>{name} leads you by {gap}.</source>
        <translation>선두 {name}보다 {gap} 뒤져 있습니다.</translation>
    </message>
    <message>
        <source>Bet up to {amount} to stay ahead even if you lose, unless they win.</source>
        <translation>상대가 이기지 않는 한, {amount}까지는 걸고 져도 선두입니다.</translation>
    </message>
    <message>
        <source>Any loss could cost you the lead.</source>
        <translation>지면 선두를 내줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Win a bet of {amount} to pass them, if their chips stay the same.</source>
        <translation>상대의 칩이 그대로라면 {amount}만큼 걸고 이기면 앞섭니다.</translation>
    </message>
    <message>
        <source>One plain win is not enough: you need a bigger one, or for them to lose.</source>
        <translation>한 번의 보통 승리로는 부족합니다. 더 크게 이기거나 상대가 져야 합니다.</translation>
    </message>
    <message>
        <source>Risking more would not help.</source>
        <translation>더 걸어도 도움이 되지 않습니다.</translation>
    </message>
    <message>
        <source>You two often win together, so keep up.</source>
        <translation>내가 이길 때는 상대도 자주 이기니 보조를 맞추세요.</translation>
    </message>
    <message>
        <source>You two often win together, so aim well past them.</source>
        <translation>내가 이길 때는 상대도 자주 이기니 넉넉히 거세요.</translation>
    </message>
    <message>
        <source>A win could take the lead.</source>
        <translation>이기면 선두가 될 수 있습니다.</translation>
    </message>
    <message>
        <source>A win would narrow the gap.</source>
        <translation>이기면 격차가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Your chance of winning the match is then about {chance}.</source>
        <translation>이때 우승 확률은 약 {chance}입니다.</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}</source>
        <translation>우승 확률: {chances}</translation>
    </message>
    <message>
        <source>Choose your face, {name}</source>
        <translation>{name} 님, 얼굴을 고르세요</translation>
    </message>
    <message>
        <source>Face and colour: {name}</source>
        <translation>얼굴과 색: {name}</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>해적</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>우주 비행사</translation>
    </message>
    <message>
        <source>Chef</source>
        <translation>요리사</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>화가</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>조종사</translation>
    </message>
    <message>
        <source>Musician</source>
        <translation>음악가</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>탐정</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>선원</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>스케이터</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>보안관</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>무용수</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>마법사</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>여왕</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>왕</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>할머니</translation>
    </message>
    <message>
        <source>Grandpa</source>
        <translation>할아버지</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>연보라</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>연두</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>청록</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>산호색</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Water lily</source>
        <translation>수련</translation>
    </message>
    <message>
        <source>Honeybee</source>
        <translation>꿀벌</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>나침반</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>회전목마</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>공작</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>테이블 기본</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>체크무늬</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>벌집</translation>
    </message>
    <message>
        <source>Oak leaves</source>
        <translation>참나무 잎</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>물결</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>불꽃놀이</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>눈송이</translation>
    </message>
    <message>
        <source>Neon fans</source>
        <translation>네온 부채</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>별이 빛나는 밤</translation>
    </message>
    <message>
        <source>Bet to win the match</source>
        <translation>매치를 이기는 베팅</translation>
    </message>
    <message>
        <source>Only the lead counts. Bet little at first. Near the end, bet enough to pass the leader, or match your rivals if you lead.</source>
        <translation>1등만이 중요합니다. 처음에는 적게 거세요. 막판에는 선두를 넘을 만큼 걸고, 앞서 있다면 라이벌만큼 거세요.</translation>
    </message>
    <message>
        <source>Get nearer to 21 than the dealer, without going over. Your 6 and 2 make 8, so tap Hit for another card.</source>
        <translation>21을 넘지 않으면서 딜러보다 21에 가까우면 이깁니다. 6과 2를 합하면 8이니 히트를 눌러 한 장 더 받으세요.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Tap Stand to keep it, and then the dealer plays.</source>
        <translation>J, Q, K는 10이므로 이제 18입니다. 스탠드를 눌러 멈추면 딜러 차례가 됩니다.</translation>
    </message>
    <message>
        <source>Before each hand you bet some chips. A win pays as much again: you bet {bet}, so you win {bet}.</source>
        <translation>핸드마다 먼저 칩을 겁니다. 이기면 건 만큼 받습니다. 베팅이 {bet}이므로 상금도 {bet}입니다.</translation>
    </message>
    <message>
        <source>One of the dealer&apos;s cards is hidden. The other is a king, which is strong: 15 will seldom do, so risk a card.</source>
        <translation>딜러의 카드 한 장은 숨겨져 있고, 다른 한 장은 강한 K입니다. 15로는 이기기 어려우니 한 장 더 받아 보세요.</translation>
    </message>
    <message>
        <source>Going over 21 is called a bust, and loses your bet at once. Hit was still right: even the best move can lose.</source>
        <translation>21을 넘으면 버스트이며 베팅을 바로 잃습니다. 그래도 히트가 옳았습니다. 최선의 선택도 질 때가 있습니다.</translation>
    </message>
    <message>
        <source>A tie is called a push. Nobody wins, and your bet comes back.</source>
        <translation>합이 같으면 무승부입니다. 아무도 이기지 않고 베팅은 돌려받습니다.</translation>
    </message>
    <message>
        <source>Double stakes the same bet again, for exactly one more card. 11 is the best start for it, and the dealer&apos;s 5 is weak.</source>
        <translation>더블은 같은 금액을 더 걸고 딱 한 장만 받는 것입니다. 11은 더블에 가장 좋고, 딜러의 5는 약합니다.</translation>
    </message>
    <message>
        <source>Twice the bet, twice the win. Double on 10 or 11 when the dealer&apos;s card is lower than your total.</source>
        <translation>베팅이 두 배면 상금도 두 배입니다. 합이 10이나 11이고 딜러의 카드가 그보다 낮으면 더블하세요.</translation>
    </message>
    <message>
        <source>Now you have 20. Stand on a hard 17 or more.</source>
        <translation>이제 20입니다. 하드 17 이상이면 스탠드하세요.</translation>
    </message>
    <message>
        <source>Standing on soft 17 would have lost. A soft hand gives you a free try.</source>
        <translation>소프트 17에서 멈췄다면 졌을 것입니다. 소프트 핸드는 버스트 걱정 없이 한 장 더 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>Split turns a pair into two hands, each with its own bet. 16 is a poor hand, but 8 is a fair start.</source>
        <translation>스플릿은 페어를 두 핸드로 나누고 각각 베팅하는 것입니다. 16은 나쁜 패지만 8은 괜찮은 출발입니다.</translation>
    </message>
    <message>
        <source>Each 8 has a new card, and you play the hands in turn. The first has 18.</source>
        <translation>8마다 새 카드를 받았고, 핸드를 차례로 플레이합니다. 첫 핸드는 18입니다.</translation>
    </message>
    <message>
        <source>The second hand has 18 too.</source>
        <translation>둘째 핸드도 18입니다.</translation>
    </message>
    <message>
        <source>Each hand wins or loses by itself. Aces and 8s are the pairs most worth splitting.</source>
        <translation>핸드마다 승패가 따로 정해집니다. 에이스와 8은 스플릿하기 가장 좋은 페어입니다.</translation>
    </message>
    <message>
        <source>Not every pair should be split. Two kings make 20, which is too good to break up.</source>
        <translation>모든 페어를 나누는 것은 아닙니다. K 두 장은 20이라 나누기에는 아깝습니다.</translation>
    </message>
    <message>
        <source>Keep tens together, and 5s too: two 5s make 10, a fine start.</source>
        <translation>10 페어와 5 페어는 나누지 마세요. 5 두 장은 10이라 좋은 출발입니다.</translation>
    </message>
    <message>
        <source>Surrender gives up your first two cards, and keeps half your bet. 16 against a 10 is bad enough for that.</source>
        <translation>서렌더는 처음 두 장에서 포기하고 베팅의 절반을 지키는 것입니다. 딜러의 10에 맞선 16은 그만큼 나쁩니다.</translation>
    </message>
    <message>
        <source>Surrender only the worst hands: a hard 16 against a 9, 10 or ace, and a hard 15 against a 10. Split 8s instead.</source>
        <translation>최악의 패만 서렌더하세요. 9, 10, 에이스에 맞선 하드 16과 10에 맞선 하드 15입니다. 8 페어는 스플릿하세요.</translation>
    </message>
    <message>
        <source>The dealer has looked, and has no blackjack. Play on as usual.</source>
        <translation>딜러가 확인했고 블랙잭이 아닙니다. 평소처럼 계속하세요.</translation>
    </message>
    <message>
        <source>Insurance loses chips in the long run, however good your hand is. Decline it.</source>
        <translation>인슈어런스는 내 패가 아무리 좋아도 길게 보면 손해입니다. 거절하세요.</translation>
    </message>
    <message>
        <source>Side bets are extra bets on the first cards, such as a pair. Yours missed, as most do. The hand goes on as usual.</source>
        <translation>사이드 베팅은 페어처럼 처음 카드에 따로 거는 베팅입니다. 대개 그렇듯 이번에도 빗나갔습니다. 핸드는 그대로 계속됩니다.</translation>
    </message>
    <message>
        <source>The dealer must draw to 17 or more, and often busts from a 4, 5 or 6. Your 19 is good, so stand.</source>
        <translation>딜러는 17 이상이 될 때까지 받아야 해서 4, 5, 6에서는 자주 버스트합니다. 19는 좋은 패이니 스탠드하세요.</translation>
    </message>
    <message>
        <source>A hint costs the third star.</source>
        <translation>힌트를 쓰면 세 번째 별을 놓칩니다.</translation>
    </message>
    <message>
        <source>Everyone plays against the dealer. For a star, end the match with more chips than {host}. Tap chips to raise your bet, then Deal.</source>
        <translation>모두 딜러와 겨룹니다. {host}보다 많은 칩으로 마치면 별을 받습니다. 칩을 눌러 베팅을 올리고 시작을 누르세요.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 is too much. While it counts 11, the hand is called soft. No card can bust it, so hit a soft 17.</source>
        <translation>에이스는 11이며, 21을 넘게 되면 1입니다. 11로 세는 동안은 소프트 핸드라고 합니다. 버스트하지 않으니 소프트 17에서는 더 받으세요.</translation>
    </message>
    <message>
        <source>25 would be a bust, so the ace now counts 1, and the hand is called hard. 15 is too little against a 9.</source>
        <translation>25는 버스트이므로 에이스가 1이 됩니다. 이런 패를 하드 핸드라고 합니다. 15는 9를 상대하기에 부족합니다.</translation>
    </message>
    <message>
        <source>An ace and a king make 21. With your first two cards, that is a blackjack, and it pays extra: 15 for a bet of 10.</source>
        <translation>에이스와 킹은 21입니다. 처음 두 장으로 21이면 블랙잭이고 상금이 더 큽니다. 10을 걸면 15를 받습니다.</translation>
    </message>
    <message>
        <source>One card cannot bust a soft hand, and the dealer&apos;s 5 is weak. So double here too.</source>
        <translation>소프트 핸드는 한 장으로 버스트하지 않고, 딜러의 5는 약합니다. 여기서도 더블하세요.</translation>
    </message>
    <message>
        <source>Double a soft 13 to 18 when the dealer shows a 5 or a 6.</source>
        <translation>딜러의 카드가 5나 6이면 소프트 13부터 18까지는 더블하세요.</translation>
    </message>
    <message>
        <source>Insurance bets that the dealer&apos;s hidden card counts 10. To be fair it must win 1 time in 3, and it wins only 4 in 13.</source>
        <translation>인슈어런스는 딜러의 숨은 카드가 10이라는 데 거는 베팅입니다. 3번에 1번은 맞아야 본전인데 13번에 4번만 맞습니다.</translation>
    </message>
    <message>
        <source>The side bets ate your win. They can pay a lot, but cost far more than the main bet. As you bet, tap Odds to see how much.</source>
        <translation>사이드 베팅이 상금을 다 가져갔습니다. 크게 딸 수도 있지만 기본 베팅보다 훨씬 손해입니다. 베팅할 때 확률을 눌러 확인하세요.</translation>
    </message>
    <message>
        <source>Here five cards without a bust win at once. That is called a Charlie.</source>
        <translation>여기서는 버스트 없이 다섯 장을 모으면 바로 이깁니다. 이것을 찰리라고 합니다.</translation>
    </message>
    <message>
        <source>That is three cards, and no card can bust a 9.</source>
        <translation>이제 세 장이고, 9에서는 버스트하지 않습니다.</translation>
    </message>
    <message>
        <source>One more card of 7 or less makes a Charlie.</source>
        <translation>7 이하를 한 장만 더 받으면 찰리입니다.</translation>
    </message>
    <message>
        <source>Your five cards beat the dealer&apos;s 20. With four cards, a hit is worth more than usual.</source>
        <translation>다섯 장으로 딜러의 20을 이겼습니다. 네 장일 때는 히트가 평소보다 유리합니다.</translation>
    </message>
    <message>
        <source>This dealer takes a second card only after you play, and may yet make a blackjack. So do not double against a 10 or an ace.</source>
        <translation>이 딜러는 내 차례가 끝난 뒤에 둘째 카드를 받으므로 아직 블랙잭이 나올 수 있습니다. 10이나 에이스에는 더블하지 마세요.</translation>
    </message>
    <message>
        <source>You have 20. Now for the dealer&apos;s second card.</source>
        <translation>20입니다. 이제 딜러의 둘째 카드를 볼 차례입니다.</translation>
    </message>
    <message>
        <source>A late blackjack takes all that you have staked. Had you doubled, you would have lost twice as much.</source>
        <translation>뒤늦게 나온 블랙잭은 건 칩을 모두 가져갑니다. 더블했다면 두 배를 잃었을 것입니다.</translation>
    </message>
    <message>
        <source>This dealer does not stop on a soft 17, such as an ace and a 6. Stand, and watch.</source>
        <translation>이 딜러는 에이스와 6 같은 소프트 17에서 멈추지 않습니다. 스탠드하고 지켜보세요.</translation>
    </message>
    <message>
        <source>The dealer hit soft 17, and passed you. That helps the dealer a little. In return, double 11 even against an ace.</source>
        <translation>딜러가 소프트 17에서 히트해 역전했습니다. 딜러에게 조금 유리한 규칙입니다. 대신 11은 에이스를 상대로도 더블하세요.</translation>
    </message>
    <message>
        <source>The strip above shows the cards not yet seen, and your chance of a bust. With two decks, each card dealt changes it.</source>
        <translation>위쪽 띠는 아직 나오지 않은 카드와 버스트 확률을 보여 줍니다. 두 덱에서는 카드 한 장마다 확률이 달라집니다.</translation>
    </message>
    <message>
        <source>Many tens and aces left are good for you. Count cards, on the home page, teaches you to follow them in your head.</source>
        <translation>10과 에이스가 많이 남을수록 유리합니다. 홈의 카드 카운팅에서 머릿속으로 세는 법을 배울 수 있습니다.</translation>
    </message>
    <message>
        <source>No star this time</source>
        <translation>이번에는 별이 없어요</translation>
    </message>
    <message>
        <source>You earned a star!</source>
        <translation>별을 얻었어요!</translation>
    </message>
    <message>
        <source>Two stars!</source>
        <translation>별 두 개!</translation>
    </message>
    <message>
        <source>All three stars!</source>
        <translation>별 세 개 모두!</translation>
    </message>
    <message>
        <source>The cards left you nothing to decide.</source>
        <translation>이번에는 결정할 일이 없었어요.</translation>
    </message>
    <message>
        <source>One to remember</source>
        <translation>기억해 둘 핸드</translation>
    </message>
    <message>
        <source>Your hardest decision</source>
        <translation>가장 어려웠던 결정</translation>
    </message>
    <message>
        <source>Any star opens the way</source>
        <translation>별 하나면 길이 열려요</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>피날레로</translation>
    </message>
    <message>
        <source>{name}, champion of the island!</source>
        <translation>섬의 챔피언, {name}!</translation>
    </message>
    <message>
        <source>{name} has crossed the island!</source>
        <translation>{name}, 섬 일주 완료!</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>새로 획득!</translation>
    </message>
    <message>
        <source>Yours already</source>
        <translation>이미 얻은 별</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>힌트 %n번</numerusform>
        </translation>
    </message>
    <message>
        <source>Your host: {name}</source>
        <translation>주인: {name}</translation>
    </message>
    <message>
        <source>Now open</source>
        <translation>새 무대</translation>
    </message>
    <message>
        <source>New card back</source>
        <translation>새 카드 뒷면</translation>
    </message>
    <message>
        <source>New cloth</source>
        <translation>새 테이블보</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>지도</translation>
    </message>
    <message>
        <source>The rest are waiting on the map.</source>
        <translation>남은 별은 지도에서 기다리고 있어요.</translation>
    </message>
    <message>
        <source>Not one is missing!</source>
        <translation>하나도 빠짐없이 모았어요!</translation>
    </message>
    <message>
        <source>Lily Cottage</source>
        <translation>수련 오두막</translation>
    </message>
    <message>
        <source>Honey Mill</source>
        <translation>꿀 풍차</translation>
    </message>
    <message>
        <source>Twin Oaks</source>
        <translation>쌍둥이 참나무</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>유람선</translation>
    </message>
    <message>
        <source>The Funfair</source>
        <translation>놀이공원</translation>
    </message>
    <message>
        <source>Alpine Lodge</source>
        <translation>알프스 산장</translation>
    </message>
    <message>
        <source>Neon Oasis</source>
        <translation>네온 오아시스</translation>
    </message>
    <message>
        <source>Star Castle</source>
        <translation>별빛 성</translation>
    </message>
    <message>
        <source>Tea and a first game. Learn to hit, to stand and to bet.</source>
        <translation>차 한 잔과 함께하는 첫 게임. 히트, 스탠드, 베팅을 배워요.</translation>
    </message>
    <message>
        <source>Twice as sweet: learn to double, and to make the most of an ace.</source>
        <translation>두 배로 달콤하게! 더블과 에이스 활용법을 배워요.</translation>
    </message>
    <message>
        <source>Everything here comes in twos. Learn which pairs to split.</source>
        <translation>여기서는 모든 것이 둘씩. 어떤 페어를 스플릿할지 배워요.</translation>
    </message>
    <message>
        <source>Know when to jump ship: surrender, and say no to insurance.</source>
        <translation>배에서 내릴 때를 알아야죠. 서렌더와 인슈어런스 거절을 배워요.</translation>
    </message>
    <message>
        <source>Roll up for side bets, and for five cards that win at once.</source>
        <translation>어서 오세요! 사이드 베팅과 바로 이기는 카드 다섯 장이 기다려요.</translation>
    </message>
    <message>
        <source>Up here the dealer takes a second card only after you have played.</source>
        <translation>이곳의 딜러는 내 차례가 끝난 뒤에야 두 번째 카드를 받아요.</translation>
    </message>
    <message>
        <source>A tougher dealer and bolder rivals. Here your bets win the match.</source>
        <translation>더 강한 딜러, 더 대담한 라이벌. 여기서는 베팅이 승부를 갈라요.</translation>
    </message>
    <message>
        <source>Two decks and the sharpest rivals. Watch which cards have gone.</source>
        <translation>덱 두 벌과 최강의 라이벌. 어떤 카드가 나왔는지 지켜보세요.</translation>
    </message>
    <message>
        <source>Never risks going over 21.</source>
        <translation>21을 넘길 위험은 절대 피해요.</translation>
    </message>
    <message>
        <source>Just copies the dealer.</source>
        <translation>딜러를 그대로 따라 해요.</translation>
    </message>
    <message>
        <source>More chips than {host}</source>
        <translation>{host}보다 칩 많이 모으기</translation>
    </message>
    <message>
        <source>Win the match</source>
        <translation>매치에서 우승하기</translation>
    </message>
    <message>
        <source>No mistake, no hint</source>
        <translation>실수도 힌트도 없이</translation>
    </message>
    <message>
        <source>Stars: {count} of {most}</source>
        <translation>별 {count}/{most}</translation>
    </message>
    <message>
        <source>For the cards left: {values}</source>
        <translation>남은 카드 기준: {values}</translation>
    </message>
    <message>
        <source>From the {count} cards left, it wins {share} of the time. Only the best line is paid.</source>
        <translation>남은 카드 {count}장 기준으로 이길 확률은 {share}입니다. 가장 높은 배당 하나만 지급됩니다.</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>카드 섞는 중</translation>
    </message>
    <message>
        <source>Every one is yours. A venue keeps its own cloth.</source>
        <translation>모두 열렸습니다. 무대에서는 그곳의 테이블보를 씁니다.</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n more star(s) in the career for “{prize}”.</source>
        <translation>
            <numerusform>커리어에서 별을 %n개 더 모으면 열립니다: {prize}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Or your own tags, from the ace to the ten</source>
        <translation>또는 내 태그 (에이스부터 10까지)</translation>
    </message>
    <message>
        <source>Use these tags</source>
        <translation>이 태그 사용</translation>
    </message>
    <message>
        <source>Trip card: {table}</source>
        <translation>여행용 요약표: {table}</translation>
    </message>
    <message>
        <source>Red seven</source>
        <translation>빨간 7</translation>
    </message>
    <message>
        <source>Black seven</source>
        <translation>검은 7</translation>
    </message>
    <message>
        <source>Wins match: {chance}</source>
        <translation>우승 확률 {chance}</translation>
    </message>
</context>
</TS>
