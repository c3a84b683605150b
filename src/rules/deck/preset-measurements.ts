// Written by `npm run balance`. Run it again after changing a preset or the computer players.
import type { Team } from '../roles/role.js';

export interface Measurement {
  readonly preset: string;
  readonly players: number;
  readonly games: number;
  /** Games won. Two teams can win one game, and so can none. */
  readonly wins: Readonly<Partial<Record<Team, number>>>;
  readonly deck: string;
  /** A hash of how the first games went, which tells whether the computers still play this deck that way. */
  readonly play: string;
}

// prettier-ignore
export const MEASURED_PRESETS: readonly Measurement[] = [
  {"preset":"first-game","players":3,"games":400,"wins":{"village":210,"wolves":190},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager","play":"94237362"},
  {"preset":"first-game","players":4,"games":400,"wins":{"wolves":165,"village":235},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager","play":"7443a12d"},
  {"preset":"first-game","players":5,"games":400,"wins":{"village":206,"wolves":182},"deck":"werewolf,werewolf,seer,robber,troublemaker,villager,villager,villager","play":"d12f727a"},
  {"preset":"first-game","players":6,"games":400,"wins":{"wolves":206,"village":193},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,villager,villager,villager","play":"3050c85c"},
  {"preset":"first-game","players":7,"games":400,"wins":{"village":199,"wolves":201},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,villager,villager,villager","play":"012e1f26"},
  {"preset":"first-game","players":8,"games":400,"wins":{"wolves":209,"village":191},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,insomniac,villager,villager,villager","play":"67255940"},
  {"preset":"first-game","players":9,"games":400,"wins":{"wolves":220,"village":180},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,insomniac,villager,villager,villager,hunter","play":"c4f48cd7"},
  {"preset":"first-game","players":10,"games":400,"wins":{"wolves":240,"village":158},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,insomniac,villager,villager,villager,hunter","play":"7876d395"},
  {"preset":"classic","players":3,"games":400,"wins":{"village":151,"wolves":249},"deck":"werewolf,werewolf,seer,robber,insomniac,villager","play":"a218253d"},
  {"preset":"classic","players":4,"games":400,"wins":{"wolves":169,"village":225},"deck":"werewolf,werewolf,seer,robber,drunk,insomniac,villager","play":"013e7dc9"},
  {"preset":"classic","players":5,"games":400,"wins":{"village":218,"wolves":167},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager","play":"0b544290"},
  {"preset":"classic","players":6,"games":400,"wins":{"village":232,"wolves":160},"deck":"werewolf,werewolf,seer,robber,troublemaker,drunk,insomniac,villager,villager","play":"771761f7"},
  {"preset":"classic","players":7,"games":400,"wins":{"village":229,"wolves":168},"deck":"werewolf,werewolf,mason,mason,seer,robber,troublemaker,drunk,villager,villager","play":"6ecb9212"},
  {"preset":"classic","players":8,"games":400,"wins":{"wolves":235,"village":160},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager","play":"f4780e5c"},
  {"preset":"classic","players":9,"games":400,"wins":{"village":176,"wolves":223},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter","play":"0dd5158d"},
  {"preset":"classic","players":10,"games":400,"wins":{"village":166,"wolves":231},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,villager,hunter","play":"1708bf04"},
  {"preset":"bluffers","players":4,"games":400,"wins":{"wolves":128,"village":214,"tanner":48},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,tanner","play":"c0027e08"},
  {"preset":"bluffers","players":5,"games":400,"wins":{"village":211,"tanner":93,"wolves":102},"deck":"werewolf,werewolf,seer,robber,troublemaker,insomniac,hunter,tanner","play":"0fc74ffa"},
  {"preset":"bluffers","players":6,"games":400,"wins":{"wolves":177,"village":154,"tanner":74},"deck":"werewolf,werewolf,minion,seer,robber,troublemaker,insomniac,hunter,tanner","play":"e6df7027"},
  {"preset":"bluffers","players":7,"games":400,"wins":{"village":146,"tanner":79,"wolves":189},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,hunter,tanner","play":"3eaeea6d"},
  {"preset":"bluffers","players":8,"games":400,"wins":{"village":142,"wolves":167,"tanner":101},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,insomniac,hunter,tanner","play":"0832b971"},
  {"preset":"bluffers","players":9,"games":400,"wins":{"wolves":166,"tanner":81,"village":161},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":"1dce9f1d"},
  {"preset":"bluffers","players":10,"games":400,"wins":{"village":167,"tanner":78,"wolves":160},"deck":"werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,villager,hunter,tanner","play":"e5f8c3b8"},
  {"preset":"chaos","players":3,"games":400,"wins":{"village":176,"wolves":224},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,insomniac","play":"0b731988"},
  {"preset":"chaos","players":4,"games":400,"wins":{"village":225,"wolves":160},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac","play":"762c0558"},
  {"preset":"chaos","players":5,"games":400,"wins":{"wolves":164,"village":220},"deck":"doppelganger,werewolf,werewolf,robber,troublemaker,drunk,insomniac,hunter","play":"5966703c"},
  {"preset":"chaos","players":6,"games":400,"wins":{"village":172,"wolves":224},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac","play":"190d4986"},
  {"preset":"chaos","players":7,"games":400,"wins":{"wolves":208,"village":188},"deck":"doppelganger,werewolf,werewolf,minion,seer,robber,troublemaker,drunk,insomniac,hunter","play":"e07b00c5"},
  {"preset":"chaos","players":8,"games":400,"wins":{"wolves":207,"village":191},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac","play":"a90d08b0"},
  {"preset":"chaos","players":9,"games":400,"wins":{"wolves":193,"village":204},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter","play":"e13f57c3"},
  {"preset":"chaos","players":10,"games":400,"wins":{"village":173,"tanner":85,"wolves":156},"deck":"doppelganger,werewolf,werewolf,minion,mason,mason,seer,robber,troublemaker,drunk,insomniac,hunter,tanner","play":"876d4f20"},
  {"preset":"daybreak","players":3,"games":400,"wins":{"village":175,"wolves":219},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,witch,revealer","play":"e73280ca"},
  {"preset":"daybreak","players":4,"games":400,"wins":{"village":177,"wolves":211},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,bodyguard","play":"554c0c78"},
  {"preset":"daybreak","players":5,"games":400,"wins":{"wolves":183,"village":217},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,revealer,bodyguard","play":"9e176b98"},
  {"preset":"daybreak","players":6,"games":400,"wins":{"village":250,"wolves":150},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,bodyguard","play":"cc05c237"},
  {"preset":"daybreak","players":7,"games":400,"wins":{"wolves":141,"village":254,"tanner":3},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,bodyguard","play":"b3574a0b"},
  {"preset":"daybreak","players":8,"games":400,"wins":{"wolves":140,"village":256,"tanner":4},"deck":"sentinel,alpha-wolf,mystic-wolf,apprentice-seer,paranormal-investigator,witch,village-idiot,revealer,curator,dream-wolf,bodyguard","play":"33d70f2c"},
  {"preset":"mixed","players":3,"games":400,"wins":{"village":157,"wolves":232},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch","play":"37285ee8"},
  {"preset":"mixed","players":4,"games":400,"wins":{"wolves":149,"village":250},"deck":"sentinel,werewolf,alpha-wolf,seer,robber,witch,troublemaker","play":"5789679a"},
  {"preset":"mixed","players":5,"games":400,"wins":{"wolves":167,"village":233},"deck":"sentinel,werewolf,alpha-wolf,seer,apprentice-seer,robber,witch,troublemaker","play":"e399bdc8"},
  {"preset":"mixed","players":6,"games":400,"wins":{"wolves":183,"village":214},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker","play":"0866704d"},
  {"preset":"mixed","players":7,"games":400,"wins":{"village":238,"wolves":161},"deck":"sentinel,werewolf,alpha-wolf,minion,seer,apprentice-seer,robber,witch,troublemaker,revealer","play":"ebccf1c2"},
  {"preset":"mixed","players":8,"games":400,"wins":{"village":234,"wolves":164},"deck":"sentinel,werewolf,alpha-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":"c4121e61"},
  {"preset":"mixed","players":9,"games":400,"wins":{"village":212,"wolves":188},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker","play":"3eda1063"},
  {"preset":"mixed","players":10,"games":400,"wins":{"village":230,"wolves":170},"deck":"sentinel,werewolf,alpha-wolf,mystic-wolf,minion,mason,mason,seer,apprentice-seer,robber,witch,troublemaker,bodyguard","play":"af259a29"},
  {"preset":"first-vampire","players":4,"games":400,"wins":{"vampires":180,"village":220},"deck":"vampire,count,priest,marksman,pickpocket,villager,villager","play":"80a5f8cd"},
  {"preset":"first-vampire","players":5,"games":400,"wins":{"village":182,"vampires":218},"deck":"copycat,vampire,count,priest,marksman,pickpocket,villager,villager","play":"d6d3b77b"},
  {"preset":"first-vampire","players":6,"games":400,"wins":{"village":180,"vampires":220},"deck":"copycat,vampire,master,count,priest,marksman,pickpocket,villager,villager","play":"9f0876ad"},
  {"preset":"first-vampire","players":7,"games":400,"wins":{"village":203,"vampires":197},"deck":"copycat,vampire,master,count,priest,marksman,pickpocket,gremlin,villager,villager","play":"cb68ba8f"},
  {"preset":"vampire","players":3,"games":400,"wins":{"village":178,"vampires":221},"deck":"vampire,count,priest,marksman,pickpocket,gremlin","play":"0ed93071"},
  {"preset":"vampire","players":4,"games":400,"wins":{"vampires":184,"village":216},"deck":"copycat,vampire,count,cupid,priest,marksman,pickpocket","play":"6419a6b3"},
  {"preset":"vampire","players":5,"games":400,"wins":{"vampires":181,"village":219},"deck":"copycat,vampire,count,cupid,priest,marksman,pickpocket,gremlin","play":"cdbf390e"},
  {"preset":"vampire","players":6,"games":400,"wins":{"vampires":139,"village":258},"deck":"copycat,vampire,count,diseased,cupid,priest,marksman,pickpocket,gremlin","play":"80356096"},
  {"preset":"vampire","players":7,"games":400,"wins":{"village":223,"vampires":167,"assassin":89},"deck":"copycat,vampire,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"3186f67a"},
  {"preset":"vampire","players":8,"games":400,"wins":{"vampires":190,"village":208,"assassin":78},"deck":"copycat,vampire,master,count,diseased,cupid,priest,assassin,marksman,pickpocket,gremlin","play":"8ecdcb60"},
  {"preset":"vampire","players":9,"games":400,"wins":{"village":222,"vampires":178,"assassin":87},"deck":"copycat,vampire,master,count,diseased,cupid,instigator,priest,assassin,marksman,pickpocket,gremlin","play":"7ef24b56"},
  {"preset":"vampire","players":10,"games":400,"wins":{"vampires":251,"village":142,"apprentice-assassin":69,"assassin":72},"deck":"copycat,vampire,count,renfield,diseased,cupid,instigator,priest,assassin,apprentice-assassin,marksman,pickpocket,gremlin","play":"d999842e"},
  {"preset":"epic","players":5,"games":400,"wins":{"village":204,"wolves":121,"vampires":56},"deck":"vampire,priest,werewolf,werewolf,seer,robber,pickpocket,villager","play":"7e74e155"},
  {"preset":"epic","players":6,"games":400,"wins":{"wolves":87,"vampires":98,"village":209},"deck":"vampire,count,priest,werewolf,werewolf,seer,robber,pickpocket,villager","play":"245916c1"},
  {"preset":"epic","players":7,"games":400,"wins":{"village":223,"wolves":132,"vampires":70},"deck":"vampire,count,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket","play":"14de482f"},
  {"preset":"epic","players":8,"games":400,"wins":{"village":256,"wolves":119,"vampires":46},"deck":"vampire,count,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"1004f790"},
  {"preset":"epic","players":9,"games":400,"wins":{"vampires":103,"village":194,"wolves":111},"deck":"vampire,count,renfield,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"10c7c311"},
  {"preset":"epic","players":10,"games":400,"wins":{"wolves":99,"village":212,"vampires":86},"deck":"vampire,count,renfield,cupid,priest,werewolf,werewolf,minion,seer,marksman,robber,pickpocket,troublemaker","play":"88a17202"},
  {"preset":"bonus","players":3,"games":400,"wins":{"village":169,"wolves":231},"deck":"werewolf,werewolf,seer,robber,aura-seer,cursed","play":"35dbc1b4"},
  {"preset":"bonus","players":4,"games":400,"wins":{"wolves":183,"village":217},"deck":"werewolf,werewolf,thing,seer,robber,aura-seer,cursed","play":"dc6d277a"},
  {"preset":"bonus","players":5,"games":400,"wins":{"village":234,"wolves":166},"deck":"werewolf,werewolf,thing,seer,robber,aura-seer,cursed,prince","play":"88cdec13"},
  {"preset":"bonus","players":6,"games":400,"wins":{"village":205,"wolves":193},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,cursed","play":"71398239"},
  {"preset":"bonus","players":7,"games":400,"wins":{"wolves":175,"village":224},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed","play":"5795eff4"},
  {"preset":"bonus","players":8,"games":400,"wins":{"village":229,"wolves":169},"deck":"werewolf,werewolf,thing,seer,robber,troublemaker,aura-seer,squire,beholder,cursed,prince","play":"80e9ae5d"},
  {"preset":"bonus","players":9,"games":400,"wins":{"village":171,"tanner":89,"apprentice-tanner":63,"wolves":148},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,prince","play":"373ba5dc"},
  {"preset":"bonus","players":10,"games":400,"wins":{"wolves":131,"village":199,"tanner":86,"apprentice-tanner":64},"deck":"werewolf,werewolf,apprentice-tanner,thing,seer,robber,troublemaker,aura-seer,squire,beholder,tanner,cursed,prince","play":"dc30fff6"},
];
