export const quiz = `Question,A,B,C,D,Answer,Category,Points
Which of these are mammals?,Whale,Shark,Bat,Trout,"A, C",Animals,2
Which are birds?,Robin,Penguin,Both A and B,None of the above,C,Animals,1
Capital of Peru?,,,,,Lima,Places,3
Why are there seasons?,,,,,"The axis is tilted, so each half gets more direct light for a part of the year.",Space,4
Two times two?,,,,,4,Sums,
`;
